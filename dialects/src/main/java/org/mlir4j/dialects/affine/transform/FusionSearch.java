package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.dialects.Nests;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;

/**
 * Offers each loop of a block the loops shortly before it, the nearest first, and fuses what is
 * safe and pays.
 */
final class FusionSearch {
  /**
   * How many ops back a partner may be, and how many accesses a nest may have: both keep the time
   * linear.
   */
  private static final int REACH = 32;

  private static final int MAX_ACCESSES = 64;

  private final FusionCost cost;
  private final Dependences dependences;
  private final Set<Value> passed = new LinkedHashSet<>();
  private final Set<Value> scalars = new HashSet<>();
  private Map<Operation, List<MemoryAccess>> accesses = new HashMap<>();
  private boolean changed;

  FusionSearch(FusionCost cost, Dependences dependences) {
    this.cost = cost;
    this.dependences = dependences;
  }

  boolean changed() {
    return changed;
  }

  /**
   * The memrefs through which a producer passed values to the consumer that it is now fused with.
   */
  Set<Value> passedBuffers() {
    return passed;
  }

  /** Whether slicing has left the buffer with one element. */
  boolean isScalar(Value buffer) {
    return scalars.contains(buffer);
  }

  void fuseIn(Block block) {
    for (Operation op = block.firstOp(), next; op != null; op = next) {
      next = op.nextOp();
      while (op instanceof AffineForOp loop && fuseInto(loop)) {
        accesses.remove(loop);
        changed = true;
      }
    }
    if (!accesses.isEmpty()) {
      accesses = new HashMap<>();
    }
  }

  private List<MemoryAccess> accessesOf(Operation op) {
    return op.regionCount() > 0
        ? accesses.computeIfAbsent(op, MemoryAccess::allIn)
        : op.has(NoMemoryEffect.class) ? List.of() : MemoryAccess.allIn(op);
  }

  private boolean fuseInto(AffineForOp second) {
    if (second.previousOp() == null || Nests.isTooDeep(second)) {
      return false;
    }
    List<MemoryAccess> later = accessesOf(second);
    List<MemoryAccess> between = new ArrayList<>();
    Operation op = second.previousOp();
    for (int distance = 0;
        op != null
            && distance < REACH
            && between.size() <= MAX_ACCESSES
            && (accesses.containsKey(op) || !Nests.isTooDeep(op));
        distance++, op = op.previousOp()) {
      List<MemoryAccess> earlier = accessesOf(op);
      if (op instanceof AffineForOp first && earlier.size() + later.size() <= MAX_ACCESSES) {
        boolean produces = cost.feeds(earlier, later);
        if ((produces || cost.sharesInput(earlier, later))
            && LoopFusion.runInStep(first, second)
            && !(dependences.mayConflict(earlier, between)
                && dependences.mayConflict(later, between))
            && merge(first, second)) {
          return true;
        }
        if (produces && slice(first, second)) {
          return true;
        }
      }
      between.addAll(earlier);
    }
    return false;
  }

  private boolean merge(AffineForOp first, AffineForOp second) {
    Dependences.Accesses earlier = new Dependences.Accesses(first, accessesOf(first));
    Dependences.Accesses later = new Dependences.Accesses(second, accessesOf(second));
    if (!cost.paysToMerge(earlier, later, dependences)
        || !LoopFusion.fuse(first, second, dependences)) {
      return false;
    }
    for (MemoryAccess access : earlier.all()) {
      if (access.writes()
          && later.all().stream()
              .anyMatch(read -> !read.writes() && read.memory() == access.memory())
          && access.memory() != null) {
        passed.add(access.memory());
      }
    }
    return true;
  }

  private boolean slice(AffineForOp producer, AffineForOp consumer) {
    ProducerSlice slice = ProducerSlice.find(producer, consumer, dependences);
    if (slice == null || !cost.paysToSlice(slice)) {
      return false;
    }
    Value buffer = slice.apply();
    passed.add(buffer);
    scalars.add(buffer);
    return true;
  }
}
