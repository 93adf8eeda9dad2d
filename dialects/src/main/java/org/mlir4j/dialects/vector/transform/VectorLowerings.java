package org.mlir4j.dialects.vector.transform;

import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.vector.BitCastOp;
import org.mlir4j.dialects.vector.BroadcastOp;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.ConstantMaskOp;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.CreateMaskOp;
import org.mlir4j.dialects.vector.DeinterleaveOp;
import org.mlir4j.dialects.vector.ExtractStridedSliceOp;
import org.mlir4j.dialects.vector.FMAOp;
import org.mlir4j.dialects.vector.FromElementsOp;
import org.mlir4j.dialects.vector.GatherOp;
import org.mlir4j.dialects.vector.InsertStridedSliceOp;
import org.mlir4j.dialects.vector.InterleaveOp;
import org.mlir4j.dialects.vector.MultiDimReductionOp;
import org.mlir4j.dialects.vector.OuterProductOp;
import org.mlir4j.dialects.vector.ScanOp;
import org.mlir4j.dialects.vector.ShapeCastOp;
import org.mlir4j.dialects.vector.StepOp;
import org.mlir4j.dialects.vector.ToElementsOp;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.TransferWriteOp;
import org.mlir4j.dialects.vector.TransposeOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.PatternSet;

/**
 * Sets of patterns that replace vector ops by simpler ones. Each call gives a new set, to be added
 * to others and applied greedily.
 *
 * {@snippet :
 * VectorLowerings.contractions(ContractionStrategy.OUTERPRODUCT).addAll(VectorLowerings.outerProducts()).applyGreedily(function);
 * }
 */
public final class VectorLowerings {
  private VectorLowerings() {}

  /** Contractions become what the strategy says. */
  public static PatternSet contractions(ContractionStrategy strategy) {
    return new PatternSet()
        .add(ContractionOp.class, (op, rewriter) -> Contractions.lower(op, rewriter, strategy));
  }

  /**
   * Sums of products become contractions, which take in the transposes and broadcasts around them.
   */
  public static PatternSet reductionsToContractions() {
    return new PatternSet()
        .add(MultiDimReductionOp.class, ContractionForming::ofSum)
        .add("ContractionOfBroadcast", ContractionOp.class, ContractionForming::ofBroadcast)
        .add("ContractionOfTranspose", ContractionOp.class, ContractionForming::ofTransposed)
        .add(TransposeOp.class, ContractionForming::ofTransposedResult);
  }

  /** Outer products become a broadcast and a multiply-add for each row. */
  public static PatternSet outerProducts() {
    return new PatternSet().add(OuterProductOp.class, Contractions::outerProduct);
  }

  /** Reductions along several dimensions become a step for each row. */
  public static PatternSet multiReductions(ReductionStrategy strategy) {
    return new PatternSet()
        .add(MultiDimReductionOp.class, (op, rewriter) -> Reductions.lower(op, rewriter, strategy));
  }

  /** Scans become arithmetic on slices. */
  public static PatternSet scans() {
    return new PatternSet().add(ScanOp.class, Reductions::scan);
  }

  /** Transfers and gathers take the mask of the {@code vector.mask} around them. */
  public static PatternSet maskedAccesses() {
    return new PatternSet()
        .add(TransferOp.class, Masks::ofTransfer)
        .add(GatherOp.class, Masks::ofGather);
  }

  /** Ops that make masks of several dimensions become ops that make rows, and constants. */
  public static PatternSet maskRows() {
    return new PatternSet()
        .add(CreateMaskOp.class, Masks::unroll)
        .add(ConstantMaskOp.class, Masks::unroll);
  }

  /**
   * The masks of fixed rows become comparisons of integers of a width, and the bounds of transfers
   * of rows become masks.
   */
  public static PatternSet maskComparisons(int indexWidth) {
    return new PatternSet()
        .add(CreateMaskOp.class, (op, rewriter) -> Masks.compare(op, rewriter, indexWidth))
        .add(TransferOp.class, Transfers::maskBounds);
  }

  /** Transposes become what the strategy says. */
  public static PatternSet transposes(TransposeStrategy strategy) {
    return new PatternSet()
        .add(TransposeOp.class, (op, rewriter) -> Moves.transpose(op, rewriter, strategy));
  }

  /** Shape casts become extracts, inserts and slices. */
  public static PatternSet shapeCasts() {
    return new PatternSet().add(ShapeCastOp.class, ShapeCasts::lower);
  }

  /** Broadcasts of vectors become inserts, and broadcasts of scalars. */
  public static PatternSet broadcasts() {
    return new PatternSet().add(BroadcastOp.class, Moves::broadcast);
  }

  /** Strided slices become extracts, inserts and shuffles. */
  public static PatternSet slices() {
    return new PatternSet()
        .add(ExtractStridedSliceOp.class, SliceCuts::extract)
        .add(InsertStridedSliceOp.class, SliceCuts::insert);
  }

  /** Fixed steps become constants. */
  public static PatternSet steps() {
    return new PatternSet().add(StepOp.class, Masks::step);
  }

  /**
   * Ops that work on each row by itself become one op for each: {@code bitcast}, {@code
   * interleave}, {@code deinterleave}, {@code fma}, {@code gather}, {@code from_elements} and
   * {@code to_elements}.
   */
  public static PatternSet unrolling() {
    return new PatternSet()
        .add(BitCastOp.class, RowCuts::rowByRow)
        .add(InterleaveOp.class, RowCuts::rowByRow)
        .add(DeinterleaveOp.class, RowCuts::rowByRow)
        .add(FMAOp.class, RowCuts::fma)
        .add(GatherOp.class, RowCuts::gather)
        .add(FromElementsOp.class, RowCuts::fromElements)
        .add(ToElementsOp.class, RowCuts::toElements);
  }

  /**
   * Transfers run along the last dimensions in order, with transposes and broadcasts beside them.
   */
  public static PatternSet transferMaps() {
    return new PatternSet()
        .add("UnpermuteTransfer", TransferOp.class, Transfers::unpermute)
        .add(TransferWriteOp.class, Transfers::widen)
        .add(TransferReadOp.class, Transfers::dropRepeats);
  }

  /**
   * Transfers up to a rank that are in bounds and run along the last dimensions become loads and
   * stores.
   */
  public static PatternSet transfers(int maxRank) {
    return new PatternSet()
        .add(TransferOp.class, (op, rewriter) -> Transfers.toAccess(op, rewriter, maxRank));
  }

  /** All the sets that lead to ops that LLVM has, for masks that compare integers of a width. */
  public static PatternSet toRows(TransposeStrategy strategy, int indexWidth) {
    return broadcasts()
        .addAll(maskRows())
        .addAll(shapeCasts())
        .addAll(transposes(strategy))
        .addAll(maskComparisons(indexWidth))
        .addAll(slices())
        .addAll(steps())
        .addAll(unrolling());
  }

  /** The vector of the value that changes nothing when it is combined with another. */
  public static Attribute neutral(CombiningKind kind, VectorType type) {
    Type element = type.elementType();
    return kind == CombiningKind.ADD && element instanceof FloatType
        ? Constants.real(type, -0.0)
        : kind.on(element).identity(type);
  }
}
