package org.mlir4j.linalg;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.memref.AssumeAlignmentOp;
import org.mlir4j.dialects.tensor.CollapseShapeOp;
import org.mlir4j.dialects.tensor.ConcatOp;
import org.mlir4j.dialects.tensor.EmptyOp;
import org.mlir4j.dialects.tensor.ExpandShapeOp;
import org.mlir4j.dialects.tensor.ExtractSliceOp;
import org.mlir4j.dialects.tensor.GenerateOp;
import org.mlir4j.dialects.tensor.InsertSliceOp;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.dialects.tensor.SplatOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.bufferization.AllocTensorOp;
import org.mlir4j.schema.Attach;

/** The sizes of the results of the ops of other dialects. */
@Attach({
  EmptyOp.class,
  GenerateOp.class,
  SplatOp.class,
  AllocTensorOp.class,
  PadOp.class,
  ConcatOp.class,
  ExtractSliceOp.class,
  InsertSliceOp.class,
  CollapseShapeOp.class,
  ExpandShapeOp.class,
  org.mlir4j.dialects.memref.ExpandShapeOp.class,
  AssumeAlignmentOp.class
})
record KnownSizes(Operation op) implements ReifiesSizes {
  @Override
  public FoldResult resultSize(Builder builder, int result, int dimension) {
    int dynamic = ((ShapedType) op.resultAt(0).type()).dynamicCountBefore(dimension);
    return switch (op) {
      case SplatOp splat -> splat.dynamicSizes().get(dynamic);
      case AllocTensorOp alloc when alloc.copy() != null ->
          Linalg.size(builder, requireNonNull(alloc.copy()), dimension);
      case PadOp pad -> padded(builder, pad, dimension);
      case ConcatOp concat when concat.dim() == dimension ->
          combined(
              builder,
              concat.inputs().stream().map(each -> Linalg.size(builder, each, dimension)).toList(),
              AffineExpr::add);
      case ConcatOp _, AssumeAlignmentOp _ -> Linalg.size(builder, op.operandAt(0), dimension);
      case ExtractSliceOp slice -> slice.sizes().get(dynamic);
      case InsertSliceOp insert -> Linalg.size(builder, insert.dest(), dimension);
      case CollapseShapeOp collapse ->
          combined(
              builder,
              collapse.reassociation().group(dimension).stream()
                  .map(each -> Linalg.size(builder, op.operandAt(0), each))
                  .toList(),
              AffineExpr::mul);
      case ExpandShapeOp expand -> expand.expandedSizes().get(dimension);
      case org.mlir4j.dialects.memref.ExpandShapeOp expand -> expand.expandedSizes().get(dimension);
      default -> op.operandAt(dynamic);
    };
  }

  private static FoldResult padded(Builder builder, PadOp pad, int dimension) {
    AffineMap sum =
        AffineMap.of(3, 0, AffineExpr.dim(0).add(AffineExpr.dim(1)).add(AffineExpr.dim(2)));
    return Affine.composedApply(
        builder,
        sum,
        List.of(
            Linalg.size(builder, pad.source(), dimension),
            pad.lowPadding().get(dimension),
            pad.highPadding().get(dimension)));
  }

  private static FoldResult combined(
      Builder builder, List<FoldResult> sizes, BinaryOperator<AffineExpr> combiner) {
    AffineExpr whole =
        IntStream.range(0, sizes.size())
            .mapToObj(AffineExpr::symbol)
            .reduce(combiner)
            .orElseThrow();
    return Affine.composedApply(builder, AffineMap.of(0, sizes.size(), whole), sizes);
  }
}
