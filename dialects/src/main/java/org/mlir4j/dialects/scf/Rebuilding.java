package org.mlir4j.dialects.scf;

import java.util.BitSet;
import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Remaining;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;

/** Changes the results of an op with regions, which takes a new op. */
final class Rebuilding {
  private Rebuilding() {}

  /** Replaces an op by one without some results, which are unused. */
  static boolean dropResults(Rewriter rewriter, Operation op, BitSet positions) {
    List<Value> kept = Remaining.of(op.allResults(), positions);
    rewriter.replaceUses(kept, rewriter.withResults(op, Value.typesOf(kept)).allResults());
    return rewriter.erase(op);
  }
}
