package org.mlir4j.rewrite.slot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Walk;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.PassDef;

/** Splits allocations of aggregates into one allocation for each part that is used. */
@PassDef("sroa")
public record Sroa() implements LocalPass {
  @Override
  public boolean transform(Operation root) {
    List<Operation> pending = new ArrayList<>();
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      if (op.has(SplittableAllocation.class)) {
        pending.add(op);
      }
    }
    for (boolean changed = false; ; changed = true) {
      List<Operation> next = new ArrayList<>();
      boolean progress = false;
      for (Operation op : pending) {
        if (new Split().run(op.as(SplittableAllocation.class), next)) {
          progress = true;
        } else {
          next.add(op);
        }
      }
      if (!progress) {
        return changed;
      }
      pending = next;
    }
  }

  private static final class Split implements PartAccess.Needs {
    private final Set<Long> used = new LinkedHashSet<>();
    private final List<MemorySlot> inner = new ArrayList<>(0);
    private final Set<Operation> accesses = new LinkedHashSet<>();
    private final Observers observers = new Observers();

    @Override
    public void part(long part) {
      used.add(part);
    }

    @Override
    public void contained(MemorySlot slot) {
      inner.add(slot);
    }

    boolean run(SplittableAllocation allocation, List<Operation> created) {
      MemorySlot slot = allocation.splittableSlot();
      if (slot == null || !slot.pointer().isUsed() || !collectUsers(slot)) {
        return false;
      }
      Builder builder = Builder.before(allocation.op());
      Map<Long, MemorySlot> parts = new HashMap<>();
      for (long number : used) {
        MemorySlot part = allocation.allocatePart(slot, number, builder);
        parts.put(number, part);
        if (part.pointer() instanceof OpResult result
            && result.owner().has(SplittableAllocation.class)) {
          created.add(result.owner());
        }
      }
      for (Operation op : accesses) {
        if (op.as(PartAccess.class).redirect(slot, parts, builder.insertAfter(op).locateAt(op))) {
          op.erase();
        }
      }
      observers.drop(builder);
      allocation.op().erase();
      return true;
    }

    private boolean collectUsers(MemorySlot slot) {
      for (Use use = slot.pointer().firstUse(); use != null; use = use.next()) {
        PartAccess access = use.owner().tryAs(PartAccess.class);
        if (access != null && access.canRedirect(slot, use, this)) {
          accesses.add(use.owner());
        } else if (!observers.add(use)) {
          return false;
        }
      }
      Set<MemorySlot> seen = new HashSet<>();
      while (!inner.isEmpty()) {
        MemorySlot part = inner.removeLast();
        for (Use use = seen.add(part) ? part.pointer().firstUse() : null;
            use != null;
            use = use.next()) {
          ContainedAccess access = use.owner().tryAs(ContainedAccess.class);
          if ((access == null || !access.staysInside(part, use, inner::add))
              && !observers.add(use)) {
            return false;
          }
        }
      }
      return true;
    }
  }
}
