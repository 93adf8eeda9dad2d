package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineIfOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.affine.IntegerSet;

/** for i = I to min(I + n, end) → if (I + n ≤ end) { for i = I to I + n } else { as before } */
final class FullTiles {
  private FullTiles() {}

  /**
   * Takes the loops within a tile as {@link LoopTiling} made them, and leaves them alone unless
   * each has step 1.
   */
  static void separate(List<AffineForOp> points) {
    List<Value> dims = new ArrayList<>();
    List<Value> symbols = new ArrayList<>();
    List<AffineExpr> margins = new ArrayList<>();
    for (AffineForOp loop : points) {
      if (loop.step() != 1) {
        return;
      }
      AffineValueMap end = loop.upperBound();
      List<AffineExpr> ends =
          end.map().shiftDims(dims.size()).shiftSymbols(symbols.size()).results();
      for (AffineExpr limit : ends.subList(1, ends.size())) {
        margins.add(limit.sub(ends.getFirst()));
      }
      dims.addAll(end.dims());
      symbols.addAll(end.symbols());
    }
    AffineMap map = AffineMap.of(dims.size(), symbols.size(), margins);
    dims.addAll(symbols);
    AffineValueMap room = new AffineValueMap(map.simplify(), dims).canonical();
    List<IntegerSet.Constraint> constraints =
        margins.isEmpty()
            ? List.of(new IntegerSet.Constraint(AffineExpr.constant(0), true))
            : room.map().results().stream()
                .map(margin -> new IntegerSet.Constraint(margin, false))
                .toList();

    AffineForOp partial = points.getFirst();
    AffineIfOp branch =
        Affine.ifElse(
            Builder.before(partial).locateAt(partial),
            List.of(),
            IntegerSet.of(room.map().dimCount(), room.map().symbolCount(), constraints),
            room.operands(),
            _ -> List.of(),
            _ -> List.of());
    AffineForOp full =
        (AffineForOp)
            Builder.before(branch.thenRegion().entry().terminator()).clone(partial, new Cloner());
    partial.moveBefore(branch.elseRegion().entry().terminator());
    for (AffineForOp loop : LoopTiling.perfectNest(full).subList(0, points.size())) {
      loop.setUpperBound(
          loop.upperBound().withResults(List.of(loop.upperBoundMap().result(0))).canonical());
    }
  }
}
