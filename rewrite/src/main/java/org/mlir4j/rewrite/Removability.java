package org.mlir4j.rewrite;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.trait.Effects;

/**
 * Says what {@link Effects#isRemovable} says, but remembers which large ops hold something that
 * must stay, so that a deep nest is not searched once for each level. That can go stale only
 * towards keeping an op.
 */
final class Removability {
  private static final int LONG_SEARCH = 256;

  private final Set<Operation> pinned = Collections.newSetFromMap(new IdentityHashMap<>(2));

  void forget() {
    pinned.clear();
  }

  boolean isRemovable(Operation root) {
    if (!EffectSummary.mayBeRemoved(root)) {
      return false;
    }
    int steps = 0;
    for (Operation op = root; op != null; steps++) {
      boolean known = op.regionCount() > 0 && !pinned.isEmpty() && pinned.contains(op);
      if (known || !EffectSummary.isHarmless(EffectSummary.own(op))) {
        for (Operation around = op;
            (known || steps > LONG_SEARCH) && around != root;
            pinned.add(around)) {
          around = requireNonNull(around.parentOp());
        }
        return false;
      }
      op = EffectSummary.runsInside(op) ? Walk.next(op, root) : Walk.nextSkippingInside(op, root);
    }
    return true;
  }
}
