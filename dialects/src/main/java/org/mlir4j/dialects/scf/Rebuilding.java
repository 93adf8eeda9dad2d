package org.mlir4j.dialects.scf;

import java.util.BitSet;
import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Remaining;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;

/** Changes the results of an op with regions, which takes a new op. */
final class Rebuilding {
  private Rebuilding() {}

  /** Inserts, before an op, one like it with other results, and moves the regions there. */
  static <T extends Operation> T withResults(Rewriter rewriter, T op, List<? extends Type> types) {
    @SuppressWarnings("unchecked") // A copy has the op's class.
    T copy = (T) rewriter.insertBefore(op).insert(op.copyWith(op.allOperands(), types));
    for (int i = 0; i < op.regionCount(); i++) {
      rewriter.moveRegion(op.regionAt(i), copy.regionAt(i));
    }
    return copy;
  }

  /** Replaces an op by one without some results, which are unused. */
  static boolean dropResults(Rewriter rewriter, Operation op, BitSet positions) {
    List<Value> kept = Remaining.of(op.allResults(), positions);
    rewriter.replaceUses(kept, withResults(rewriter, op, Value.typesOf(kept)).allResults());
    return rewriter.erase(op);
  }
}
