package org.mlir4j.linalg;

import java.util.List;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * One of the three transforms around the batched product that a convolution becomes under
 * Winograd's algorithm. A height or width of 1 is not transformed.
 */
@Format(
    "attr-dict `fmr` `(` $fmr `)` `ins` `(` $input `:` type($input) `)` `outs` `(` $output `:` type($output) `)` `->` type($result)")
public abstract class WinogradOp extends Operation implements DestinationStyle {
  @Operand(RankedTensorType.class)
  public abstract Value input();

  @Operand(RankedTensorType.class)
  public abstract Value output();

  @Property
  public abstract WinogradConv2DFmr fmr();

  @Result(RankedTensorType.class)
  public abstract Value result();

  abstract int inputRank();

  /** The shape that an input of this shape is transformed to. */
  abstract long[] outputShape(long[] input);

  @Override
  public final Value initOf(int result) {
    return output();
  }

  @Override
  protected final void verifySelf() {
    StructureChecks.verifyInits(this, List.of(output()));
    RankedTensorType from = Tensor.typeOf(input());
    if (from.rank() != inputRank()) {
      throw error("its input must have rank %s, unlike %s", inputRank(), from);
    }
    RankedTensorType expected = from.withShape(outputShape(from.shape()));
    if (from.elementType() != output().type().elementOrSelf()
        || !ShapedType.haveCompatibleShapes(List.of(expected, output().type()))) {
      throw error("%s is transformed to %s, not to %s", from, expected, output().type());
    }
  }

  /** transform(cast(x)) → cast(transform(x)) */
  @Canonicalize
  final boolean skipTensorCasts(Rewriter rewriter) {
    return StaticShapes.skipCasts(this, rewriter);
  }

  /** From (filters, height, width, channels) to (tile height, tile width, channels, filters). */
  @Op("linalg.winograd_filter_transform")
  public abstract static class WinogradFilterTransformOp extends WinogradOp {
    @Override
    final int inputRank() {
      return 4;
    }

    @Override
    final long[] outputShape(long[] filter) {
      int taps = fmr().taps();
      if ((filter[1] != taps && filter[1] != 1)
          || (filter[2] != taps && filter[2] != 1)
          || filter[1] * filter[2] == 1) {
        throw error(
            "the filter's height and width must be %s, or one of them 1, unlike in %s",
            taps, input().type());
      }
      return new long[] {
        filter[1] == 1 ? 1 : fmr().inputs(),
        filter[2] == 1 ? 1 : fmr().inputs(),
        filter[3],
        filter[0]
      };
    }
  }

  /**
   * From (batch, height, width, channels) to (tile height, tile width, rows, columns, batch,
   * channels).
   */
  @Op("linalg.winograd_input_transform")
  public abstract static class WinogradInputTransformOp extends WinogradOp {
    @Override
    final int inputRank() {
      return 4;
    }

    @Override
    final long[] outputShape(long[] image) {
      RankedTensorType to = Tensor.typeOf(output());
      long[] shape = {1, 1, image[1], image[2], image[0], image[3]};
      for (int axis = 0; axis < 2 && to.rank() == shape.length; axis++) {
        if (image[axis + 1] == ShapedType.DYNAMIC) {
          shape[axis] = fmr().inputs();
        } else if (to.size(axis) != 1) {
          shape[axis] = fmr().inputs();
          shape[axis + 2] = Math.max(0, (image[axis + 1] - fmr().taps() + 1) / fmr().outputs());
        }
      }
      return shape;
    }
  }

  /**
   * From (tile height, tile width, rows, columns, batch, filters) to (batch, height, width,
   * filters), added to the output.
   */
  @Op("linalg.winograd_output_transform")
  public abstract static class WinogradOutputTransformOp extends WinogradOp {
    @Override
    final int inputRank() {
      return 6;
    }

    @Override
    final long[] outputShape(long[] tiles) {
      long[] shape = {tiles[4], ShapedType.DYNAMIC, ShapedType.DYNAMIC, tiles[5]};
      for (int axis = 0; axis < 2; axis++) {
        if (tiles[axis] != ShapedType.DYNAMIC && tiles[axis + 2] != ShapedType.DYNAMIC) {
          if (tiles[axis] != 1 && tiles[axis] != fmr().inputs()) {
            throw error(
                "a tile's height and width must be %s or 1, unlike in %s",
                fmr().inputs(), input().type());
          }
          shape[axis + 1] =
              ShapedType.times(tiles[axis + 2], tiles[axis] == 1 ? 1 : fmr().outputs());
        }
      }
      return shape;
    }
  }
}
