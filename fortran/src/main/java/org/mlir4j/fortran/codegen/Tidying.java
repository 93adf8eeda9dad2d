package org.mlir4j.fortran.codegen;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.mlir4j.fortran.build.Variables;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.llvm.Llvm;

/**
 * What one lowering remembers in order to leave out needless ops. Each function is lowered by one
 * thread.
 */
final class Tidying {
  private final Set<Operation> rooms = ConcurrentHashMap.newKeySet();
  private final Map<Block, Map<IntegerAttr, Value>> constants = new ConcurrentHashMap<>();

  /** The allocations that hold descriptors which were values. */
  Set<Operation> rooms() {
    return rooms;
  }

  /** The one constant of a value in the function where a builder inserts. */
  Value constant(Builder builder, IntegerAttr value) {
    Block start = Variables.scopeOf(builder.insertionBlock());
    Map<IntegerAttr, Value> known = constants.computeIfAbsent(start, _ -> new HashMap<>());
    Value constant = known.get(value);
    if (constant == null) {
      constant =
          Llvm.mlirConstant(
              new Builder(builder.context()).locateAt(builder.location()).insertAtStart(start),
              value.type(),
              value);
      known.put(value, constant);
    }
    return constant;
  }
}
