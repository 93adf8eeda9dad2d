package org.mlir4j.dialects.vector.transform;

import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.GatherOp;
import org.mlir4j.dialects.vector.MultiDimReductionOp;
import org.mlir4j.dialects.vector.OuterProductOp;
import org.mlir4j.dialects.vector.ScanOp;
import org.mlir4j.dialects.vector.TransferOp;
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

  /** The vector of the value that changes nothing when it is combined with another. */
  public static Attribute neutral(CombiningKind kind, VectorType type) {
    Type element = type.elementType();
    return kind == CombiningKind.ADD && element instanceof FloatType
        ? Constants.real(type, -0.0)
        : kind.on(element).identity(type);
  }
}
