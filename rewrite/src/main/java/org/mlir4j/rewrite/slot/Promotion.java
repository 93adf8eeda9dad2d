package org.mlir4j.rewrite.slot;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;

/** Turns one slot into values, in time that follows the blocks where its content is needed. */
final class Promotion {
  private final PromotableAllocation allocation;
  private final MemorySlot slot;
  private final Frontiers frontiers;
  private final Block home;
  private final Builder builder;
  private final List<Operation> accesses = new ArrayList<>();
  private final Observers observers = new Observers();

  /** What the slot holds at the latest point reached in a block. */
  private final Map<Block, Value> contents = new HashMap<>();

  private @Nullable Value initial;

  Promotion(PromotableAllocation allocation, MemorySlot slot, Frontiers frontiers) {
    this.allocation = allocation;
    this.slot = slot;
    this.frontiers = frontiers;
    home = allocation.op().parentBlock();
    builder = new Builder(allocation.op().context());
  }

  /** False, with nothing changed, if the slot must stay. */
  boolean run() {
    if (!collectUsers()) {
      return false;
    }
    List<Block> merges = home.parentRegion().hasOneBlock() ? List.of() : findMerges();
    for (Block merge : merges) {
      if (!merge.incomingEdges().stream().allMatch(edge -> edge.owner().has(Branch.class))) {
        return false;
      }
    }
    for (Block merge : merges) {
      BlockArgument argument = merge.addArgument(slot.type(), slot.pointer().location());
      allocation.mergedInto(slot, argument, builder.insertAtStart(merge).locateAt(allocation.op()));
      contents.put(merge, argument);
    }
    accesses.forEach(this::promote);
    for (Block merge : merges) {
      for (Edge edge : merge.incomingEdges()) {
        edge.owner()
            .as(Branch.class)
            .successorOperands(edge.index())
            .append(List.of(contentOf(edge.owner().parentBlock())));
      }
    }
    observers.drop(builder);
    allocation.op().erase();
    return true;
  }

  private boolean collectUsers() {
    Set<Operation> distinct = new LinkedHashSet<>();
    for (Use use = slot.pointer().firstUse(); use != null; use = use.next()) {
      SlotAccess access = use.owner().tryAs(SlotAccess.class);
      if (access == null) {
        if (!observers.add(use)) {
          return false;
        }
      } else if (use.owner().parentRegion() == home.parentRegion()
          && access.canPromote(slot, use)) {
        distinct.add(use.owner());
      } else {
        return false;
      }
    }
    accesses.addAll(distinct);
    accesses.sort(frontiers::compare);
    return true;
  }

  /** The blocks that different stores reach, and that need the content. */
  private List<Block> findMerges() {
    Set<Block> writing = new LinkedHashSet<>(List.of(home));
    Set<Block> needing = new HashSet<>();
    List<Block> pending = new ArrayList<>();
    for (Operation op : accesses) {
      Block block = op.parentBlock();
      SlotAccess access = op.as(SlotAccess.class);
      if (access.reads(slot) && !writing.contains(block) && needing.add(block)) {
        pending.add(block);
      }
      if (access.writes(slot)) {
        writing.add(block);
      }
    }
    while (!pending.isEmpty()) {
      for (Edge edge = pending.removeLast().firstEdge(); edge != null; edge = edge.next()) {
        Block before = edge.owner().parentBlock();
        if (!writing.contains(before) && needing.add(before)) {
          pending.add(before);
        }
      }
    }
    List<Block> merges = new ArrayList<>();
    pending.addAll(writing);
    while (!pending.isEmpty()) {
      for (Block join : frontiers.of(pending.removeLast())) {
        if (needing.remove(join)) {
          merges.add(join);
          pending.add(join);
        }
      }
    }
    return merges;
  }

  private void promote(Operation op) {
    Block block = op.parentBlock();
    Value stored =
        op.as(SlotAccess.class)
            .promote(slot, () -> contentOf(block), builder.insertAfter(op).locateAt(op));
    if (stored != null) {
      contents.put(block, stored);
      observers.stored(stored, builder);
    }
    op.erase();
  }

  private Value contentOf(Block block) {
    if (!frontiers.tree.isReachable(block)) {
      return initial();
    }
    List<Block> passed = new ArrayList<>(0);
    Block at = block;
    while (at != home && !contents.containsKey(at)) {
      passed.add(at);
      at = requireNonNull(frontiers.tree.immediateDominator(at));
    }
    Value known = contents.get(at);
    Value content = known != null ? known : initial();
    passed.forEach(each -> contents.put(each, content));
    return content;
  }

  private Value initial() {
    if (initial == null) {
      initial =
          allocation.initialValue(
              slot, new Builder(builder.context()).insertAtStart(home).locateAt(allocation.op()));
    }
    return initial;
  }
}
