package org.mlir4j.linalg.bufferization.oneshot;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.dialects.scf.ParallelCombining;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Cast;

/** Tells whether a write to a buffer would destroy elements that a read of it needs. */
final class Conflicts {
  private final TensorFlow flow;
  private final Order order;

  /** For each insertion, tensors known to lie in the part that it overwrites. */
  private final Map<Operation, Set<TensorNode>> withinPart = new HashMap<>();

  private int reported;

  Conflicts(TensorFlow flow, Order order) {
    this.flow = flow;
    this.order = order;
  }

  boolean exists(Access read, Access write) {
    List<TensorNode> origins = read.tensor.origins;
    boolean exposed = read.exposes();
    for (int i = 0; i < origins.size(); i++) {
      TensorNode origin = origins.get(i);
      if ((origin.specified || exposed)
          && follows(origin, write)
          && (order.mayRecur(origin, read.site, write.site) || mayComeFirst(write, read, exposed))
          && !touchSeparateParts(read, write)) {
        if (flow.options().printConflicts()) {
          Annotations.conflict(reported++, origin, read, write);
        }
        return true;
      }
    }
    return false;
  }

  /** Whether the write may come after the one that gave the tensor its elements. */
  private boolean follows(TensorNode origin, Access write) {
    if (origin.value instanceof BlockArgument argument) {
      return order.follows(argument, write.site);
    }
    if (origin.owner == write.site) {
      // Only the writes to other buffers of the op that defines it can spoil it.
      return !origin.sources.contains(write);
    }
    return !origin.owner.holds(write.site) && !order.precedes(write.site, origin.owner);
  }

  private boolean mayComeFirst(Access write, Access read, boolean exposed) {
    if (read.site == write.site) {
      Bufferizable model = read.site.model;
      return read != write
          && !(model != null
              && model.isElementwise(read.use, write.use)
              && (isUpdateOf(read.tensor, write.tensor) || isUpdateOf(write.tensor, read.tensor)));
    }
    return ((exposed && write.site.model != null) || !order.precedes(read.site, write.site))
        && !order.areExclusive(read.site, write.site);
  }

  /** Whether a tensor has, if any, exactly the buffer of an earlier one, element for element. */
  private static boolean isUpdateOf(TensorNode later, TensorNode earlier) {
    TensorNode at = later;
    while (at != earlier
        && at.owner.start > earlier.owner.start
        && at.sources.size() == 1
        && keepsElementsInPlace(at.sources.getFirst(), at)) {
      at = at.sources.getFirst().tensor;
    }
    return at == earlier;
  }

  static boolean keepsElementsInPlace(Access source, TensorNode alias) {
    return (source.tensor.value.type() == alias.value.type() || source.site.op.has(Cast.class))
        && source.aliases.stream()
            .anyMatch(each -> each.value() == alias.value && each.kind() != Alias.Kind.OVERLAP);
  }

  private boolean touchSeparateParts(Access read, Access write) {
    Insertion reader = read.site.op.tryAs(Insertion.class);
    if (reader != null && read.use == reader.target()) {
      // Iterations of a parallel loop promise that their updates are apart.
      boolean promised =
          read.site.op.has(ParallelCombining.class) && write.site.op.has(ParallelCombining.class);
      if (promised || liesInPart(write.tensor, reader)) {
        return true;
      }
    }
    // A source that lies in the part already is overwritten with itself.
    Insertion writer = write.site.op.tryAs(Insertion.class);
    return writer != null
        && write.use == writer.target()
        && read.use.value() == writer.inserted().value()
        && liesInPart(read.tensor, writer);
  }

  /**
   * Whether each buffer that the tensor may lie in is a copy, or within the part that the op
   * overwrites.
   */
  private boolean liesInPart(TensorNode tensor, Insertion insertion) {
    Set<TensorNode> known = withinPart.computeIfAbsent(insertion.op(), _ -> new HashSet<>());
    int earliest = flow.node(insertion.target().value()).owner.start;
    Set<TensorNode> seen = new HashSet<>();
    Deque<TensorNode> pending = new ArrayDeque<>(List.of(tensor));
    for (TensorNode at = pending.poll(); at != null; at = pending.poll()) {
      if (!known.contains(at) && seen.add(at) && !insertion.isOverwrittenPart(at.value)) {
        if (at.sources.isEmpty() || at.owner.end < earliest) {
          return false;
        }
        at.sources.forEach(source -> pending.add(source.tensor));
      }
    }
    known.addAll(seen);
    return true;
  }
}
