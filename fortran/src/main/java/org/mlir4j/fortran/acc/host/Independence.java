package org.mlir4j.fortran.acc.host;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.IndexCastOp;
import org.mlir4j.fortran.ArrayCoorOp;
import org.mlir4j.fortran.BoxAddrOp;
import org.mlir4j.fortran.ConvertOp;
import org.mlir4j.fortran.DeclareOp;
import org.mlir4j.fortran.EmboxOp;
import org.mlir4j.fortran.LoadOp;
import org.mlir4j.fortran.ReboxOp;
import org.mlir4j.fortran.acc.LoopOp;
import org.mlir4j.fortran.attribute.VariableFlag;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Effect;

/** Proves that the iterations of a loop touch different elements of an array that it changes. */
record Independence(LoopOp loop, Map<Object, List<Access>> variables) {
  /**
   * All accesses name the array in one way, and each counter is the same subscript in all of them.
   */
  boolean holdsFor(List<Access> accesses) {
    Value array = arrayOf(accesses.getFirst());
    if (array == null
        || !isUnaliased(array)
        || !accesses.stream().allMatch(access -> arrayOf(access) == array)) {
      return false;
    }
    List<List<Value>> subscripts = accesses.stream().map(Independence::subscriptsOf).toList();
    return loop.region().entry().arguments().stream()
        .allMatch(counter ->
            IntStream.range(0, subscripts.getFirst().size())
                .anyMatch(d ->
                    subscripts.stream()
                        .allMatch(each -> d < each.size() && originOf(each.get(d)) == counter)));
  }

  private static @Nullable Value arrayOf(Access access) {
    Operation op = access.op();
    if (op instanceof org.mlir4j.dialects.memref.LoadOp
        || op instanceof org.mlir4j.dialects.memref.StoreOp) {
      return access.address();
    }
    if (!(op instanceof LoadOp || Accesses.isStore(op))
        || !(access.address().definingOp() instanceof ArrayCoorOp element)
        || element.slice() != null) {
      return null;
    }
    Value array = element.operandAt(0);
    while (array.definingOp() instanceof BoxAddrOp || array.definingOp() instanceof LoadOp) {
      array = requireNonNull(array.definingOp()).operandAt(0);
    }
    return array;
  }

  private static List<Value> subscriptsOf(Access access) {
    Operation op = access.op();
    return access.address().definingOp() instanceof ArrayCoorOp element
        ? element.indices()
        : op.allOperands().subList(Accesses.isStore(op) ? 2 : 1, op.operandCount());
  }

  /**
   * Fortran lets only pointers and targets overlap. A memref must be an allocation, and the loop's
   * others too, or arguments.
   */
  private boolean isUnaliased(Value array) {
    if (loop.region().defines(array) && !(array.definingOp() instanceof DeclareOp)) {
      return false;
    }
    if (!(array.type() instanceof MemRefType type)) {
      return !Access.isDeclared(
              array, VariableFlag.POINTER, VariableFlag.TARGET, VariableFlag.CRAY_POINTEE)
          && isInvariantName(array);
    }
    return type.layout() == null
        && isAllocation(array)
        && variables.values().stream()
            .map(each -> Access.rootOf(each.getFirst().address()))
            .allMatch(root ->
                isAllocation(root)
                    || (root instanceof BlockArgument
                        && root.parentBlock().isEntry()
                        && requireNonNull(root.parentBlock().parentOp()).has(FunctionLike.class)));
  }

  private boolean isInvariantName(Value array) {
    Value named = array;
    while (loop.region().defines(named) && named.definingOp() instanceof DeclareOp declare) {
      named = declare.memref();
    }
    return !loop.region().defines(named)
        && (named.definingOp() instanceof DeclareOp
            || named.definingOp() instanceof ReboxOp
            || named.definingOp() instanceof EmboxOp);
  }

  private static boolean isAllocation(Value memref) {
    Operation op = memref.definingOp();
    return op != null && Effects.has(op, Effect.ALLOCATE);
  }

  /** Looks through widening conversions, and through a private variable that is set only once. */
  private Value originOf(Value subscript) {
    Value value = subscript;
    while (true) {
      Operation op = value.definingOp();
      if ((op instanceof ConvertOp || op instanceof IndexCastOp)
          && width(value.type()) >= width(op.operandAt(0).type())
          && width(op.operandAt(0).type()) > 0) {
        value = op.operandAt(0);
      } else if (op instanceof LoadOp load
          && loop.privateOperands().contains(Access.rootOf(load.memref()))) {
        List<Access> writes =
            variables.getOrDefault(Access.variableOf(load.memref()), List.of()).stream()
                .filter(access -> access.mode() != Access.Mode.READ)
                .toList();
        return writes.size() == 1
                && Accesses.isStore(writes.getFirst().op())
                && Scalars.isScalar(Access.rootOf(load.memref()))
            ? writes.getFirst().op().operandAt(0)
            : value;
      } else {
        return value;
      }
    }
  }

  private static int width(Type type) {
    return type instanceof IntegerType integer
        ? integer.bitWidth()
        : type instanceof IndexType ? Long.SIZE : 0;
  }
}
