package org.mlir4j.linalg.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.Scalars;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.WinogradConv2DFmr;
import org.mlir4j.linalg.WinogradOp;
import org.mlir4j.rewrite.Rewriter;

/**
 * Spells out a Winograd transform, L x Rᵀ on each tile, as one generic op that reads the two
 * matrices.
 */
public final class WinogradLowering {
  private WinogradLowering() {}

  /** A matrix of fractions with one denominator. */
  private static final class Matrix {
    static final Matrix ONE = new Matrix(1, 1, 1);

    private final int columns;
    private final int denominator;
    private final int[] numerators;

    Matrix(int columns, int denominator, int... numerators) {
      this.columns = columns;
      this.denominator = denominator;
      this.numerators = numerators;
    }

    Value build(Builder builder, FloatType element) {
      List<WideFloat> entries =
          Arrays.stream(numerators)
              .mapToObj(each -> WideFloat.of(element.format(), (double) each / denominator))
              .toList();
      return Arith.constant(
          builder,
          DenseElementsAttr.ofFloats(
              RankedTensorType.get(element, numerators.length / columns, columns), entries));
    }
  }

  private static Matrix filterMatrix(WinogradConv2DFmr fmr) {
    return switch (fmr) {
      case F_2_3 -> new Matrix(3, 2, -2, 0, 0, 1, -1, 1, 1, 1, 1, 0, 0, 2);
      case F_4_3 -> new Matrix(3, 12, 12, 0, 0, -4, 4, -4, -4, -4, -4, 1, -2, 4, 1, 2, 4, 0, 0, 12);
      case F_2_5 ->
          new Matrix(
              5, 60, 60, 0, 0, 0, 0, 10, -10, 10, -10, 10, -10, -10, -10, -10, -10, -16, 8, -4, 2,
              -1, 1, 2, 4, 8, 16, 0, 0, 0, 0, 60);
    };
  }

  private static Matrix inputMatrix(WinogradConv2DFmr fmr) {
    return switch (fmr) {
      case F_2_3 -> new Matrix(4, 1, -1, 0, 1, 0, 0, -1, 1, 0, 0, 1, 1, 0, 0, -1, 0, 1);
      case F_4_3 ->
          new Matrix(
              6, 16, 4, 0, -5, 0, 1, 0, 0, 4, -4, -1, 1, 0, 0, -4, -4, 1, 1, 0, 0, 4, -2, -4, 2, 0,
              0, -4, -2, 4, 2, 0, 0, 4, 0, -5, 0, 1);
      case F_2_5 ->
          new Matrix(
              6, 16, 2, 3, -4, -3, 2, 0, 0, 2, 1, -5, 2, 0, 0, -2, -5, -1, 2, 0, 0, 4, -2, -4, 2, 0,
              0, -2, -4, 2, 4, 0, 0, 2, 3, -4, -3, 2);
    };
  }

  private static Matrix outputMatrix(WinogradConv2DFmr fmr) {
    return switch (fmr) {
      case F_2_3 -> new Matrix(4, 1, 1, 1, 1, 0, 0, -1, 1, 1);
      case F_4_3 ->
          new Matrix(
              6, 1, 4, 8, 8, 4, 4, 0, 0, -8, 8, -8, 8, 0, 0, 8, 8, 16, 16, 0, 0, -8, 8, -32, 32,
              16);
      case F_2_5 -> new Matrix(6, 1, 8, 16, 16, 32, 16, 0, 0, -16, 16, -16, 32, 8);
    };
  }

  /** Replaces a transform of floats, and says whether it did. */
  public static boolean lower(Rewriter rewriter, WinogradOp op) {
    RankedTensorType tiles =
        Tensor.typeOf(
            op instanceof WinogradOp.WinogradOutputTransformOp ? op.input() : op.output());
    if (!(tiles.elementType() instanceof FloatType element)
        || tiles.isDynamic(0)
        || tiles.isDynamic(1)) {
      return rewriter.decline("it needs floats, in tiles of a static size");
    }
    rewriter.insertBefore(op).locateAt(op);
    // Loops 0 and 1 are the rows of the two matrices, and the last two are their columns.
    int loops = tiles.rank() + 2;
    AffineExpr[] d = IntStream.range(0, loops).mapToObj(AffineExpr::dim).toArray(AffineExpr[]::new);
    long down = tiles.size(0) == 1 ? 1 : op.fmr().outputs();
    long across = tiles.size(1) == 1 ? 1 : op.fmr().outputs();
    Matrix matrix;
    AffineMap from;
    AffineMap to = AffineMap.identity(loops).slice(0, tiles.rank());
    Value init = op.output();
    if (op instanceof WinogradOp.WinogradOutputTransformOp) {
      matrix = outputMatrix(op.fmr());
      from = AffineMap.projection(loops, 6, 7, 2, 3, 4, 5);
      to = AffineMap.of(loops, 0, d[4], d[2].mul(down).add(d[0]), d[3].mul(across).add(d[1]), d[5]);
    } else {
      boolean isFilter = op instanceof WinogradOp.WinogradFilterTransformOp;
      matrix = isFilter ? filterMatrix(op.fmr()) : inputMatrix(op.fmr());
      from =
          isFilter
              ? AffineMap.projection(loops, 3, 4, 5, 2)
              : AffineMap.of(
                  loops, 0, d[4], d[2].mul(down).add(d[6]), d[3].mul(across).add(d[7]), d[5]);
      init = Linalg.fill(rewriter, Arith.constantFloat(rewriter, element, 0), init).resultAt(0);
    }
    List<IteratorType> types = new ArrayList<>(StructuredOp.parallel(tiles.rank()));
    types.addAll(List.of(IteratorType.REDUCTION, IteratorType.REDUCTION));
    Value left = (tiles.size(0) == 1 ? Matrix.ONE : matrix).build(rewriter, element);
    Value right = (tiles.size(1) == 1 ? Matrix.ONE : matrix).build(rewriter, element);
    List<AffineMap> maps =
        List.of(
            AffineMap.projection(loops, 0, loops - 2),
            from,
            AffineMap.projection(loops, 1, loops - 1),
            to);
    return rewriter.replace(
        op,
        Linalg.generic(
            rewriter,
            List.of(left, op.input(), right),
            List.of(init),
            maps,
            types,
            (b, x) ->
                List.of(
                    Scalars.multiplyAdd(
                        b, x.get(3), Arith.mulf(b, x.get(0), x.get(1)), x.get(2)))));
  }
}
