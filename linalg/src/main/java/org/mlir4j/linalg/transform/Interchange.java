package org.mlir4j.linalg.transform;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.IndexOp;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.rewrite.Rewriter;

/** Reorders the loops of a generic op. */
public final class Interchange {
  private Interchange() {}

  /**
   * Makes loop {@code i} the one that was loop {@code order[i]}. The order is a permutation of the
   * loops.
   */
  public static void interchange(Rewriter rewriter, GenericOp op, long[] order) {
    AffineMap toOld = AffineMap.permutation(order).inverseWithZeros();
    List<IteratorType> types = op.iteratorTypes();
    rewriter.modify(
        op,
        () -> {
          op.setIndexingMaps(op.indexingMaps().stream().map(map -> map.compose(toOld)).toList());
          op.setIteratorTypes(
              Arrays.stream(order).mapToObj(loop -> types.get((int) loop)).toList());
        });
    for (IndexOp index : op.indexOps()) {
      rewriter.insertBefore(index).locateAt(index);
      List<Value> indices =
          IntStream.range(0, order.length).mapToObj(loop -> Linalg.index(rewriter, loop)).toList();
      rewriter.replace(
          index,
          Affine.apply(rewriter, toOld.slice((int) index.dim(), (int) index.dim() + 1), indices));
    }
  }
}
