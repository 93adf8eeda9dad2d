package org.mlir4j.rewrite.slot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Walk;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Turns allocations of one value, with their loads and stores, into values and block arguments. */
@PassDef("mem2reg")
public record Mem2Reg(
    @Option(value = "Accepted, and has no effect", byDefault = "true") boolean regionSimplify)
    implements LocalPass {
  @Override
  public boolean transform(Operation root) {
    Map<Region, List<Operation>> allocations = new LinkedHashMap<>();
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      if (op.has(PromotableAllocation.class) && op.parentRegion().hasDominance()) {
        allocations.computeIfAbsent(op.parentRegion(), _ -> new ArrayList<>()).add(op);
      }
    }
    boolean changed = false;
    for (List<Operation> pending : allocations.values()) {
      Frontiers frontiers = new Frontiers(pending.getFirst().parentRegion());
      // Promoting a slot that holds a pointer can free the slot behind that pointer.
      while (pending.removeIf(op -> promote(op.as(PromotableAllocation.class), frontiers))) {
        changed = true;
      }
    }
    return changed;
  }

  private static boolean promote(PromotableAllocation allocation, Frontiers frontiers) {
    MemorySlot slot = allocation.promotableSlot();
    return slot != null
        && slot.pointer().isUsed()
        && new Promotion(allocation, slot, frontiers).run();
  }
}
