package org.mlir4j.linalg;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.RankedTensorType;

/** The classifiers of loops, and the factories that make bodies. */
class DimensionsTest {
  private final Context context = Context.create();
  private final Builder builder = new Builder(context);
  private final Block block = new Block();

  private Value tensor(long... shape) {
    return block.addArgument(RankedTensorType.get(context.f32(), shape), context.unknownLocation());
  }

  @Test
  void classifiesABatchedProduct() {
    StructuredOp op =
        Linalg.batchMatmul(
            builder, List.of(tensor(2, 3, 5), tensor(2, 5, 4)), List.of(tensor(2, 3, 4)));
    op.verify();
    assertThat(op.staticLoopRanges()).containsExactly(2, 3, 4, 5);
    assertThat(ContractionDimensions.of(op))
        .isEqualTo(new ContractionDimensions(List.of(0), List.of(1), List.of(2), List.of(3)));
    assertThat(ContractionDimensions.isContraction(op)).isTrue();
    assertThat(ConvolutionDimensions.of(op)).isNull();
  }

  @Test
  void classifiesAConvolution() {
    StructuredOp op =
        Linalg.conv1dNwcWcf(
            builder,
            List.of(tensor(1, 11, 2), tensor(3, 2, 4)),
            List.of(tensor(1, 3, 4)),
            new long[] {2},
            new long[] {3});
    op.verify();
    assertThat(ConvolutionDimensions.of(op))
        .isEqualTo(
            new ConvolutionDimensions(
                List.of(0),
                List.of(1),
                List.of(2),
                List.of(3),
                List.of(4),
                List.of(),
                List.of(2L),
                List.of(3L)));
    assertThat(ContractionDimensions.sumsProducts(op)).isTrue();
    assertThat(ContractionDimensions.isContraction(op)).isFalse();
  }

  @Test
  void aSumOfDifferencesIsNoContraction() {
    AffineMap row = AffineMap.identity(1);
    StructuredOp op =
        Linalg.generic(
            builder,
            List.of(tensor(4), tensor(4)),
            List.of(tensor()),
            List.of(row, row, AffineMap.of(1, 0)),
            List.of(IteratorType.REDUCTION),
            (body, x) -> List.of(Arith.addf(body, x.get(2), Arith.subf(body, x.get(0), x.get(1)))));
    op.verify();
    assertThat(ContractionDimensions.isContraction(op)).isFalse();
  }

  @Test
  void seesThroughConversions() {
    Value narrow =
        block.addArgument(RankedTensorType.get(context.integer(8), 4), context.unknownLocation());
    assertThat(
            ContractionDimensions.isContraction(
                Linalg.dot(builder, List.of(narrow, narrow), List.of(tensor()))))
        .isTrue();
  }
}
