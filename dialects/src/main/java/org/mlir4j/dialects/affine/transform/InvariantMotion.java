package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineIfOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.dialects.affine.analysis.TripCounts;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.trait.Effects;

/** for i { a; b(i) } → a; for i { b(i) } */
public final class InvariantMotion {
  private final AffineForOp loop;
  private final Dependences dependences;
  private @Nullable List<MemoryAccess> witnesses;
  private @Nullable Boolean runs;

  private InvariantMotion(AffineForOp loop, Dependences dependences) {
    this.loop = loop;
    this.dependences = dependences;
  }

  /**
   * Moves in front of a loop the ops that do the same in each iteration, and returns whether there
   * were any. An op that touches memory or may trap moves only if the loop is sure to run, and
   * nothing else in the loop conflicts with it.
   */
  public static boolean hoist(AffineForOp loop, Dependences dependences) {
    InvariantMotion motion = new InvariantMotion(loop, dependences);
    boolean changed = false;
    Operation last = loop.body().lastOp();
    for (Operation op = loop.body().firstOp(), next; op != null && op != last; op = next) {
      next = op.nextOp();
      if (motion.usesOnlyInvariants(op) && motion.mayRunOnce(op)) {
        op.moveBefore(loop);
        changed = true;
      }
    }
    return changed;
  }

  private boolean usesOnlyInvariants(Operation root) {
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      for (int i = 0; i < op.operandCount(); i++) {
        if (op.operandAt(i).parentBlock() == loop.body()) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean mayRunOnce(Operation root) {
    if (Effects.isFree(root) && Effects.isSpeculatable(root)) {
      return true;
    }
    if (!isSureToRun()) {
      return false;
    }
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      boolean isAffine =
          op instanceof AffineForOp || op instanceof AffineIfOp || op instanceof AffineParallelOp;
      if (MemoryAccess.isAffine(op)
          ? hasConflict((AffineAccessOp) op)
          : !isAffine && !Effects.isFree(op)) {
        return false;
      }
    }
    return true;
  }

  private boolean isSureToRun() {
    if (runs == null) {
      runs = TripCounts.isSureToRun(loop);
    }
    return runs;
  }

  private boolean hasConflict(AffineAccessOp op) {
    MemoryAccess access = MemoryAccess.of(op);
    for (MemoryAccess other : witnesses()) {
      if (other.op() != op && dependences.mayConflict(access, other)) {
        return true;
      }
    }
    return false;
  }

  /** One read and two writes of each memref show every conflict that all accesses would. */
  private List<MemoryAccess> witnesses() {
    if (witnesses == null) {
      witnesses = new ArrayList<>();
      Set<@Nullable Value> read = new HashSet<>();
      Map<@Nullable Value, Integer> writes = new HashMap<>();
      for (MemoryAccess access : MemoryAccess.allIn(loop)) {
        if (access.writes()
            ? writes.merge(access.memory(), 1, Integer::sum) <= 2
            : read.add(access.memory())) {
          witnesses.add(access);
        }
      }
    }
    return witnesses;
  }
}
