package org.mlir4j.fortran.acc.host;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.fortran.BoxDimsOp;
import org.mlir4j.fortran.acc.AtomicOp;
import org.mlir4j.fortran.acc.LoopOp;
import org.mlir4j.fortran.acc.host.Access.Mode;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Effect;

/** Which values in a loop are computed from its counters, directly or through variables. */
final class Variation {
  private final Set<Value> values = new HashSet<>();
  private final Set<Object> variables = new HashSet<>();

  Variation(LoopOp loop, List<Access> accesses) {
    values.addAll(loop.region().entry().arguments());
    for (int known = -1; known != values.size() + variables.size(); ) {
      known = values.size() + variables.size();
      loop.region().walk(this::spread);
      for (Access access : accesses) {
        if (access.changes()
            && (access.op() instanceof AtomicOp || dependsOnCounters(access.op()))) {
          variables.add(Access.variableOf(access.address()));
        }
      }
    }
  }

  private void spread(Operation op) {
    if (dependsOnCounters(op)) {
      values.addAll(op.allResults());
      for (Region region : op.allRegions()) {
        if (!region.isEmpty()) {
          values.addAll(region.entry().arguments());
        }
      }
      op.allSuccessors().forEach(block -> values.addAll(block.arguments()));
      if (op.has(Terminator.class)) {
        values.addAll(requireNonNull(op.parentOp()).allResults());
      }
    }
  }

  private boolean dependsOnCounters(Operation op) {
    for (Value operand : op.allOperands()) {
      if (values.contains(operand)
          || (Access.isMemory(operand.type())
              && readsData(op)
              && variables.contains(Access.variableOf(operand)))) {
        return true;
      }
    }
    return false;
  }

  private static boolean readsData(Operation op) {
    return op.has(Call.class)
        || (op.resultCount() == 1
            && !Access.isMemory(op.resultAt(0).type())
            && Effects.has(op, Effect.READ)
            && !(op instanceof BoxDimsOp));
  }

  /** Whether different iterations may mean different memory by an access. */
  boolean moves(Access access) {
    Operation op = access.op();
    if (values.contains(access.address())) {
      return true;
    }
    if (op.has(Call.class)) {
      return access.mode() == Mode.UPDATE && dependsOnCounters(op);
    }
    return access.address().type() instanceof MemRefType
        && op.allOperands().stream().skip(1).anyMatch(values::contains);
  }
}
