package org.mlir4j.linalg.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.BatchMatmulOp;
import org.mlir4j.linalg.ContractionDimensions;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.MatmulOp;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Packs the operands of matrix products on tensors into blocks, and unpacks their results. */
@PassDef("linalg-block-pack-matmul")
public record BlockPackMatmul(
    @Option("The sizes of a block along m, n and k") List<Long> blockFactors,
    @Option(value = "Pad operands whose sizes the blocks do not divide", byDefault = "true")
        boolean allowPadding,
    @Option(
            "For each of m, n and k: if not 0, one block spans the loop, rounded up to a multiple of this")
        List<Long> mnkPaddedMultiples,
    @Option("The positions of the m, n and k loops among the three innermost") List<Long> mnkOrder,
    @Option("Lay the left operand's blocks out k first") boolean lhsTransposeOuterBlocks,
    @Option("Lay each block of the left operand out k first") boolean lhsTransposeInnerBlocks,
    @Option(value = "Lay the right operand's blocks out n first", byDefault = "true")
        boolean rhsTransposeOuterBlocks,
    @Option(value = "Lay each block of the right operand out n first", byDefault = "true")
        boolean rhsTransposeInnerBlocks)
    implements Pass {
  /** Checks the lists. */
  public BlockPackMatmul {
    blockFactors = List.copyOf(blockFactors);
    mnkPaddedMultiples =
        mnkPaddedMultiples.isEmpty() ? List.of(0L, 0L, 0L) : List.copyOf(mnkPaddedMultiples);
    mnkOrder = mnkOrder.isEmpty() ? List.of(0L, 1L, 2L) : List.copyOf(mnkOrder);
    if (!blockFactors.isEmpty()
        && (blockFactors.size() != 3 || Collections.min(blockFactors) <= 0)) {
      throw MlirException.of("pass 'linalg-block-pack-matmul' needs three positive block-factors");
    }
    if (mnkPaddedMultiples.size() != 3 || Collections.min(mnkPaddedMultiples) < 0) {
      throw MlirException.of(
          "pass 'linalg-block-pack-matmul' needs three mnk-padded-multiples, none negative");
    }
    if (!mnkOrder.stream().sorted().toList().equals(List.of(0L, 1L, 2L))) {
      throw MlirException.of(
          "pass 'linalg-block-pack-matmul' needs an mnk-order that holds 0, 1 and 2 once each");
    }
  }

  @Override
  public void run(Operation root, PassContext context) {
    PatternSet patterns = new PatternSet().add("block-pack", StructuredOp.class, this::pack);
    context.forEachPiece(root, patterns::applyGreedily);
  }

  private boolean pack(StructuredOp op, Rewriter rewriter) {
    ContractionDimensions parts =
        !blockFactors.isEmpty() && op.hasTensorSemantics() && isMatrixProduct(op)
            ? ContractionDimensions.of(op)
            : null;
    if (parts == null || parts.m().size() != 1 || parts.n().size() != 1 || parts.k().size() != 1) {
      return false;
    }
    int[] mnk = {parts.m().getFirst(), parts.n().getFirst(), parts.k().getFirst()};
    List<FoldResult> sizes =
        new ArrayList<>(Collections.nCopies(op.loopCount(), MixedValues.index(op.context(), 0)));
    for (int i = 0; i < 3; i++) {
      long range = op.staticLoopRanges()[mnk[i]];
      if (range == 0
          || (!allowPadding && (range == ShapedType.DYNAMIC || range % blockFactors.get(i) != 0))) {
        return false;
      }
      sizes.set(mnk[i], MixedValues.index(op.context(), blockFactors.get(i)));
    }
    if (OperandPacking.obstacle(op, sizes) != null) {
      return false;
    }
    for (int i = 0; i < 3; i++) {
      long multiple = mnkPaddedMultiples.get(i);
      if (multiple != 0) {
        AffineMap rounded = AffineMap.of(1, 0, AffineExpr.dim(0).ceilDiv(multiple).mul(multiple));
        FoldResult range = op.loopRanges(rewriter).get(mnk[i]);
        sizes.set(mnk[i], Affine.composedApply(rewriter, rounded, List.of(range)));
      }
    }
    packInBlocks(op, parts.batch(), mnk, sizes, rewriter);
    return true;
  }

  /** Puts the batch loops first and the others in the order asked for, and packs the operands. */
  private void packInBlocks(
      StructuredOp op, List<Integer> batch, int[] mnk, List<FoldResult> sizes, Rewriter rewriter) {
    int first = batch.size();
    long[] order = new long[first + 3];
    for (int i = 0; i < first; i++) {
      order[i] = batch.get(i);
    }
    for (int i = 0; i < 3; i++) {
      order[first + mnkOrder.get(i).intValue()] = mnk[i];
    }
    GenericOp generic = GeneralizeNamedOps.generalize(rewriter, op);
    Interchange.interchange(rewriter, generic, order);
    OperandPacking.Packed packed =
        OperandPacking.pack(
            rewriter,
            generic,
            Arrays.stream(order).mapToObj(loop -> sizes.get((int) loop)).toList());
    packed =
        orient(
            rewriter,
            packed,
            0,
            first + mnkOrder.get(0).intValue(),
            lhsTransposeOuterBlocks,
            lhsTransposeInnerBlocks);
    orient(
        rewriter,
        packed,
        1,
        first + mnkOrder.get(2).intValue(),
        rhsTransposeOuterBlocks,
        rhsTransposeInnerBlocks);
  }

  /** Every operand is a matrix, or a batch of matrices whose first dimension is the batch. */
  private static boolean isMatrixProduct(StructuredOp op) {
    boolean isBatch = op instanceof BatchMatmulOp;
    return (isBatch || op instanceof MatmulOp || op instanceof GenericOp)
        && op.loopCount() == (isBatch ? 4 : 3)
        && ContractionDimensions.isContraction(op)
        && op.indexingMaps().stream()
            .allMatch(map ->
                map.resultCount() == op.loopCount() - 1 && (!isBatch || map.dimPosition(0) == 0));
  }

  /**
   * Puts a loop first among an input's blocks and within each, or last where that is transposed.
   */
  private static OperandPacking.Packed orient(
      Rewriter rewriter,
      OperandPacking.Packed packed,
      int input,
      int loop,
      boolean outerTransposed,
      boolean innerTransposed) {
    AffineMap map = packed.op().indexingMap(input);
    int rank = map.resultCount() - 2;
    long[] outer = LongStream.range(0, rank).toArray();
    if ((map.dimPosition(rank - 2) != loop) != outerTransposed) {
      outer[rank - 2] = rank - 1L;
      outer[rank - 1] = rank - 2L;
    }
    boolean keepsInner = (map.dimPosition(rank) != loop + 3) == innerTransposed;
    return OperandPacking.transpose(
        rewriter,
        packed,
        packed.packs().get(input),
        outer,
        keepsInner ? new long[] {0, 1} : new long[] {1, 0});
  }
}
