package org.mlir4j.rewrite.slot;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Placeholder;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;

/** The uses of a slot's pointer, and of what is computed from it, that go away with the slot. */
final class Observers {
  private final List<Use> uses = new ArrayList<>(0);
  private final Set<Operation> ops = new LinkedHashSet<>();

  /** Adds a use and all that follows from it. False if one of them cannot be given up. */
  boolean add(Use first) {
    uses.add(first);
    for (int i = uses.size() - 1; i < uses.size(); i++) {
      Operation op = uses.get(i).owner();
      SlotObserver observer = op.tryAs(SlotObserver.class);
      if (observer == null || !observer.canDrop(uses.get(i))) {
        return false;
      }
      if (ops.add(op)) {
        op.allResults().forEach(result -> uses.addAll(result.uses()));
      }
    }
    return true;
  }

  void stored(Value content, Builder builder) {
    for (Operation op : ops) {
      op.as(SlotObserver.class).stored(content, builder);
    }
  }

  void drop(Builder builder) {
    Set<Operation> erased = new LinkedHashSet<>();
    for (Use use : uses) {
      Operation op = use.owner();
      if (op.as(SlotObserver.class).drop(use, builder.insertAfter(op).locateAt(op))) {
        erased.add(op);
      }
    }
    for (Operation op : erased) {
      op.allResults()
          .forEach(result -> result.replaceUsesWith(new Placeholder(result.type(), null)));
      op.erase();
    }
  }
}
