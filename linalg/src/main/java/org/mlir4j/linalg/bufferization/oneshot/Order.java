package org.mlir4j.linalg.bufferization.oneshot;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.InParallelOp;
import org.mlir4j.dialects.scf.IterationSpace;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.vector.MaskOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Dominance;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.RegionBranch;

/** Which ops of a function may run between which. */
final class Order {
  private final TensorFlow flow;
  private final Dominance dominance = new Dominance();
  private final Map<Region, BackJumps> backJumps = new HashMap<>();

  Order(TensorFlow flow) {
    this.flow = flow;
  }

  static boolean isConcurrent(Operation op) {
    return op instanceof ForallOp loop
        ? !runsOnce(loop)
        : op instanceof ParallelOp || op instanceof AffineParallelOp;
  }

  private static boolean runsOnce(ForallOp loop) {
    IterationSpace space = loop.space();
    return space.singleDimensions().cardinality() == space.rank();
  }

  /** Whether one run of the op may run its regions several times. */
  private static boolean repeats(Operation op) {
    if (op instanceof ForallOp loop) {
      return !runsOnce(loop);
    }
    return op.has(RegionBranch.class)
        ? op.has(LoopLike.class)
        : !(op instanceof MaskOp || op instanceof InParallelOp);
  }

  /** Whether one op has ended whenever the other starts, in one run of the regions around both. */
  boolean precedes(Site first, Site second) {
    if (first.holds(second)) {
      return false;
    }
    Operation at = first.op;
    for (Operation parent = at.parentOp();
        parent != null && !flow.site(parent).holds(second);
        parent = at.parentOp()) {
      at = parent;
    }
    return at.parentBlock() == second.op.parentBlock()
        ? first.start < second.start
        : dominance.properlyDominates(at, second.op);
  }

  /** Whether the op runs only after the block has been entered. */
  boolean follows(BlockArgument argument, Site site) {
    return dominance.dominates(argument, site.op);
  }

  /** Whether the ops lie in different branches of one op. */
  boolean areExclusive(Site a, Site b) {
    if (a.holds(b) || b.holds(a)) {
      return false;
    }
    Region region = a.op.parentRegion();
    while (!flow.site(region.owner()).holds(b)) {
      region = region.owner().parentRegion();
    }
    RegionBranch branch = region.owner().tryAs(RegionBranch.class);
    return branch != null
        && !region.contains(b.op.parentRegion())
        && region.owner().allRegions().stream()
            .allMatch(each ->
                each.isEmpty()
                    || branch.regionSuccessors(each).stream()
                        .allMatch(next -> next.region() == null));
  }

  /** The number of the first op that may run after the tensor is made and before a read of it. */
  int firstBetween(TensorNode origin, Site read) {
    Block home = origin.value.parentBlock();
    int first =
        origin.value instanceof OpResult
            ? origin.owner.start
            : flow.site(requireNonNull(home.firstOp())).start;
    if (home.ancestorOf(read.op) != null) {
      return first;
    }
    return ancestorIn(home.parentRegion(), read.op) == null
        ? 0
        : backJumps(home.parentRegion()).first(first);
  }

  /** The number of the last such op. */
  int lastBetween(TensorNode origin, Site read) {
    Block home = origin.value.parentBlock();
    Operation ancestor = ancestorIn(home.parentRegion(), read.op);
    if (ancestor == null) {
      return Integer.MAX_VALUE;
    }
    int last = flow.site(ancestor).end;
    return ancestor.parentBlock() == home ? last : backJumps(home.parentRegion()).last(last);
  }

  private BackJumps backJumps(Region region) {
    return backJumps.computeIfAbsent(region, _ -> new BackJumps(region, flow));
  }

  private @Nullable Operation ancestorIn(Region region, Operation op) {
    for (Operation at = op; at != flow.root; at = at.parentRegion().owner()) {
      if (at.parentRegion() == region) {
        return at;
      }
    }
    return null;
  }

  /** Whether the write and then the read may both run again before the tensor is made anew. */
  boolean mayRecur(TensorNode origin, Site read, Site write) {
    Block home = origin.value.parentBlock();
    for (Operation at = read.op;
        at != flow.root && at.parentBlock() != home;
        at = at.parentRegion().owner()) {
      Region region = at.parentRegion();
      if (flow.site(region.owner()).holds(write) && region.owner() != write.op) {
        if (!region.hasOneBlock() && lieOnCycle(at, write.op, home)) {
          return true;
        }
        if (region != home.parentRegion() && repeats(region.owner())) {
          return true;
        }
      }
      if (region.contains(home.parentRegion())) {
        break;
      }
    }
    return false;
  }

  private boolean lieOnCycle(Operation op, Operation other, Block avoided) {
    Operation beside = requireNonNull(ancestorIn(op.parentRegion(), other));
    BackJumps jumps = backJumps(op.parentRegion());
    int last = jumps.last(flow.site(op).start);
    return beside.parentBlock() != avoided
        && last == jumps.last(flow.site(beside).start)
        && reaches(op.parentBlock(), beside.parentBlock(), avoided, last)
        && reaches(beside.parentBlock(), op.parentBlock(), avoided, last);
  }

  /** Blocks after the last op cannot lead back. */
  private boolean reaches(Block from, Block to, Block avoided, int last) {
    Set<Block> seen = new HashSet<>(List.of(avoided));
    Deque<Block> pending = new ArrayDeque<>(from.successors());
    for (Block block = pending.poll(); block != null; block = pending.poll()) {
      if (block == to) {
        return true;
      }
      if (flow.site(requireNonNull(block.firstOp())).start <= last && seen.add(block)) {
        pending.addAll(block.successors());
      }
    }
    return false;
  }
}
