package org.mlir4j.linalg.transform;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.IndexOp;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/** What the rewrites that make one generic op out of another share. */
final class Generics {
  private Generics() {}

  /** Whether each loop alone indexes a dimension in one of the maps, and so has a range. */
  static boolean giveRanges(List<AffineMap> maps, int loops) {
    BitSet ranged = new BitSet(loops);
    for (AffineMap map : maps) {
      for (int i = 0; i < map.resultCount(); i++) {
        if (map.dimPosition(i) >= 0) {
          ranged.set(map.dimPosition(i));
        }
      }
    }
    return ranged.cardinality() == loops;
  }

  /** A generic op that takes over the body of another op, and has as many inputs. */
  static GenericOp withBodyOf(
      Rewriter rewriter,
      StructuredOp op,
      List<Value> operands,
      List<AffineMap> maps,
      List<IteratorType> loops) {
    int inputs = op.inputs().size();
    GenericOp generic =
        Linalg.generic(
            rewriter,
            operands.subList(0, inputs),
            operands.subList(inputs, operands.size()),
            maps,
            loops);
    rewriter.moveRegion(op.region(), generic.region());
    return generic;
  }

  /** Replaces each of the index ops with what a function builds in its place for its loop. */
  static void reindex(Rewriter rewriter, List<IndexOp> indices, IntFunction<Value> index) {
    rewriter.preserving(() -> {
      for (IndexOp op : indices) {
        rewriter.insertBefore(op);
        rewriter.replace(op, index.apply((int) op.dim()));
      }
    });
  }
}
