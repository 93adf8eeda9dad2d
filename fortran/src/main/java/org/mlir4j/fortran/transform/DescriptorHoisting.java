package org.mlir4j.fortran.transform;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.AddrOfOp;
import org.mlir4j.fortran.AllocaOp;
import org.mlir4j.fortran.AllocationOp;
import org.mlir4j.fortran.CoordinateOp;
import org.mlir4j.fortran.CountedLoopOp;
import org.mlir4j.fortran.DeclareOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.FreeMemOp;
import org.mlir4j.fortran.IfOp;
import org.mlir4j.fortran.LoadOp;
import org.mlir4j.fortran.StoreOp;
import org.mlir4j.fortran.attribute.VariableFlag;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.LogicalType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.IndexType;

/**
 * Reads the descriptor of an allocatable or a pointer before a loop that cannot change it. In
 * Fortran, storing a number never does.
 */
public final class DescriptorHoisting {
  private final Set<Operation> unsafe = new HashSet<>();
  private final Map<List<Object>, Value> hoisted = new HashMap<>();

  private DescriptorHoisting() {}

  /** Works on the loops inside an op. */
  public static void run(Operation root) {
    DescriptorHoisting hoisting = new DescriptorHoisting();
    List<LoadOp> loads = new ArrayList<>();
    root.walkPostOrder(op -> {
      if (op instanceof LoadOp load
          && load.res().type() instanceof BaseBoxType
          && !FirTypes.isVolatile(load.memref().type())) {
        loads.add(load);
      }
      if (op.parentOp() != null && (hoisting.unsafe.contains(op) || mayChangeDescriptor(op))) {
        hoisting.unsafe.add(op.parentOp());
      }
    });
    loads.forEach(hoisting::hoist);
  }

  private static boolean mayChangeDescriptor(Operation op) {
    if (op instanceof StoreOp store) {
      Type type = store.value().type();
      return !(type.isNumber()
          || type instanceof IndexType
          || type instanceof ComplexType
          || type instanceof LogicalType
          || type instanceof CharacterType);
    }
    return !(op.has(NoMemoryEffect.class)
        || op instanceof LoadOp
        || op instanceof DeclareOp
        || op instanceof AllocationOp
        || op instanceof FreeMemOp
        || op instanceof IfOp
        || op instanceof CountedLoopOp);
  }

  private void hoist(LoadOp load) {
    Value variable = load.memref();
    Deque<CoordinateOp> components = new ArrayDeque<>();
    while (variable.definingOp() instanceof CoordinateOp component
        && component.operandCount() == 1
        && component.ref().type() instanceof ReferenceType) {
      components.push(component);
      variable = component.ref();
    }
    Operation loop = isAlwaysThere(variable) ? outermostLoop(load, variable) : null;
    if (loop == null) {
      return;
    }
    Value base = variable;
    List<Object> key = new ArrayList<>(List.of(loop, base));
    components.forEach(component -> key.add(component.steps()));
    load.res()
        .replaceUsesWith(
            hoisted.computeIfAbsent(
                key,
                _ -> {
                  Builder builder = Builder.before(loop).locateAt(load);
                  Value address = base;
                  for (CoordinateOp component : components) {
                    address =
                        builder
                            .insert(component.copyWith(List.of(address), component.resultTypes()))
                            .resultAt(0);
                  }
                  return Fir.load(builder, address);
                }));
    load.erase();
  }

  /** Whether a variable may be read even where the program would not have. */
  private static boolean isAlwaysThere(Value variable) {
    if (!(variable.definingOp() instanceof DeclareOp declared)) {
      return false;
    }
    Set<VariableFlag> flags = declared.flags();
    Operation source = declared.memref().definingOp();
    return (flags == null || !flags.contains(VariableFlag.OPTIONAL))
        && (source instanceof AllocaOp
            || source instanceof AddrOfOp
            || declared.dummyScope() != null);
  }

  private @Nullable Operation outermostLoop(LoadOp load, Value variable) {
    Operation loop = null;
    for (Operation around = load.parentOp();
        (around instanceof CountedLoopOp || around instanceof IfOp)
            && !unsafe.contains(around)
            && around != variable.parentBlock().parentOp();
        around = around.parentOp()) {
      loop = around instanceof CountedLoopOp ? around : loop;
    }
    return loop;
  }
}
