package org.mlir4j.linalg.tiling;

import java.util.List;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.SoftmaxOp;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Attach;

/** A tile of a softmax is one on slices that are whole along its dimension. */
@Attach
record SoftmaxTiles(SoftmaxOp op) implements Tileable {
  @Override
  public int loopCount() {
    return ((ShapedType) op.input().type()).rank();
  }

  @Override
  public List<FoldResult> ranges(Builder builder) {
    return Linalg.sizes(builder, op.input());
  }

  @Override
  public List<Use> inits() {
    return List.of(op.useAt(1));
  }

  @Override
  public boolean canCut(int loop) {
    return loop != op.dimension();
  }

  @Override
  public TiledOp tile(Rewriter rewriter, Tile tile) {
    Value input = Indices.part(rewriter, op.input(), tile.slice(op.context()));
    Value output = Indices.part(rewriter, op.output(), tile.slice(op.context()));
    return new TiledOp(Indices.copyOn(rewriter, op, input, output), List.of(input, output));
  }
}
