package org.mlir4j.rewrite.conversion;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;

/** Removes unrealized casts that undo each other, and those that only other unused casts use. */
final class Reconciliation {
  /**
   * How far back a chain is followed. This keeps long chains linear, and ends those that are
   * cycles.
   */
  private static final int LONGEST_CHAIN = 64;

  /** The slot of a cast that is not yet known to be needed. */
  private static final int UNPROVEN = Integer.MIN_VALUE + 2;

  private Reconciliation() {}

  /**
   * Works on these casts only, some of which may be erased already, and says whether it removed
   * any.
   */
  static boolean reconcile(List<? extends Operation> casts) {
    boolean changed = false;
    List<Operation> rest = new ArrayList<>();
    for (int i = casts.size() - 1; i >= 0; i--) {
      Operation cast = casts.get(i);
      if (!cast.isErased() && (!cast.isUsed() || bypass(cast))) {
        cast.erase();
        changed = true;
      } else if (!cast.isErased()) {
        cast.setSlot(UNPROVEN);
        rest.add(cast);
      }
    }
    return eraseUnneeded(rest) || changed;
  }

  /** cast(… cast(x : T) …) : T → x */
  private static boolean bypass(Operation cast) {
    List<Type> types = cast.resultTypes();
    Operation link = cast;
    for (int steps = 0; link != null && steps < LONGEST_CHAIN; steps++, link = source(link)) {
      if (takes(link, types)) {
        List<Value> inputs = List.copyOf(link.allOperands());
        if (inputs.stream().anyMatch(input -> input.definingOp() == cast)) {
          return false;
        }
        for (int i = 0; i < inputs.size(); i++) {
          cast.resultAt(i).replaceUsesWith(inputs.get(i));
        }
        return true;
      }
    }
    return false;
  }

  /** The cast whose results are exactly this one's operands, if any. */
  private static @Nullable Operation source(Operation cast) {
    return cast.operandCount() > 0
            && cast.operandAt(0).definingOp() instanceof UnrealizedConversionCastOp inner
            && inner.allResults().equals(cast.allOperands())
        ? inner
        : null;
  }

  static boolean takes(Operation cast, List<Type> types) {
    boolean same = cast.operandCount() == types.size();
    for (int i = 0; same && i < types.size(); i++) {
      same = cast.operandAt(i).type() == types.get(i);
    }
    return same;
  }

  private static boolean eraseUnneeded(List<Operation> casts) {
    List<Operation> needed = new ArrayList<>();
    for (Operation cast : casts) {
      if (hasProvenUser(cast)) {
        cast.setSlot(0);
        needed.add(cast);
      }
    }
    for (int n = 0; n < needed.size(); n++) {
      for (Value input : needed.get(n).allOperands()) {
        if (input instanceof OpResult result && result.owner().slot() == UNPROVEN) {
          result.owner().setSlot(0);
          needed.add(result.owner());
        }
      }
    }
    casts.removeIf(cast -> cast.slot() != UNPROVEN);
    casts.forEach(cast -> cast.setAllOperands(List.of()));
    casts.forEach(Operation::erase);
    return !casts.isEmpty();
  }

  private static boolean hasProvenUser(Operation cast) {
    for (int i = 0; i < cast.resultCount(); i++) {
      for (Use use = cast.resultAt(i).firstUse(); use != null; use = use.next()) {
        if (use.owner().slot() != UNPROVEN) {
          return true;
        }
      }
    }
    return false;
  }
}
