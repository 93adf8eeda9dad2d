package org.mlir4j.llvm.conversion;

import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.vector.BitCastOp;
import org.mlir4j.dialects.vector.BroadcastOp;
import org.mlir4j.dialects.vector.CreateMaskOp;
import org.mlir4j.dialects.vector.DeinterleaveOp;
import org.mlir4j.dialects.vector.ExtractOp;
import org.mlir4j.dialects.vector.FMAOp;
import org.mlir4j.dialects.vector.FromElementsOp;
import org.mlir4j.dialects.vector.GatherOp;
import org.mlir4j.dialects.vector.InsertOp;
import org.mlir4j.dialects.vector.InterleaveOp;
import org.mlir4j.dialects.vector.LoadOp;
import org.mlir4j.dialects.vector.MaskOp;
import org.mlir4j.dialects.vector.MaskedReadOp;
import org.mlir4j.dialects.vector.MaskedWriteOp;
import org.mlir4j.dialects.vector.PrintOp;
import org.mlir4j.dialects.vector.ReductionOp;
import org.mlir4j.dialects.vector.ScalableExtractOp;
import org.mlir4j.dialects.vector.ScalableInsertOp;
import org.mlir4j.dialects.vector.ScatterOp;
import org.mlir4j.dialects.vector.ShuffleOp;
import org.mlir4j.dialects.vector.StepOp;
import org.mlir4j.dialects.vector.StoreOp;
import org.mlir4j.dialects.vector.ToElementsOp;
import org.mlir4j.dialects.vector.TypeCastOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.dialects.vector.VectorScaleOp;
import org.mlir4j.dialects.vector.transform.LowerVectorOps;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.conversion.ConversionRewriter;
import org.mlir4j.schema.Attach;

/**
 * Lowers the vector ops that work on single rows. {@code lower-vector-ops} makes those of others.
 */
@Attach(PrintOp.class)
public record VectorPatterns(Operation op) implements LowersToLlvm {
  @Override
  public boolean lowers(Operation candidate) {
    return LowerVectorOps.isOnRows(candidate);
  }

  @Override
  public void addPatterns(ToLlvm lowering) {
    add(lowering, new VectorToLlvm());
  }

  static void add(ToLlvm lowering, VectorToLlvm options) {
    VectorAccesses accesses = new VectorAccesses(options.useVectorAlignment());
    VectorReductions reductions = new VectorReductions(options.reassociateFpReductions());
    lowering
        .add(PrintOp.class, new Printing(lowering.runtime())::lower)
        .add(LoadOp.class, accesses::load)
        .add(StoreOp.class, accesses::store)
        .add(MaskedReadOp.class, accesses::maskedLoad)
        .add(MaskedWriteOp.class, accesses::maskedStore)
        .add(GatherOp.class, accesses::gather)
        .add(ScatterOp.class, accesses::scatter)
        .add(TypeCastOp.class, VectorAccesses::typeCast)
        .add(ReductionOp.class, reductions::plain)
        .add(MaskOp.class, reductions::masked)
        .add(ExtractOp.class, VectorLanes::extract)
        .add(InsertOp.class, VectorLanes::insert)
        .add(BroadcastOp.class, VectorLanes::broadcast)
        .add(ShuffleOp.class, VectorLanes::shuffle)
        .add(InterleaveOp.class, VectorLanes::interleave)
        .add(DeinterleaveOp.class, VectorLanes::deinterleave)
        .add(FromElementsOp.class, VectorLanes::fromElements)
        .add(ToElementsOp.class, VectorLanes::toElements)
        .add(ScalableExtractOp.class, VectorLanes::extractScalable)
        .add(ScalableInsertOp.class, VectorLanes::insertScalable)
        .add(BitCastOp.class, VectorPatterns::bitCast)
        .add(FMAOp.class, VectorPatterns::multiplyAdd)
        .add(VectorScaleOp.class, VectorPatterns::scale)
        .add(StepOp.class, VectorPatterns::scalableStep)
        .add(
            CreateMaskOp.class, (op, rewriter) -> scalableMask(op, rewriter, options.indexWidth()));
  }

  static Type typeOf(Value value, ConversionRewriter rewriter) {
    return LlvmBuilder.of(rewriter).types().require(value.type());
  }

  static boolean isRow(Value vector, Rewriter rewriter) {
    return Vector.rankOf(vector.type()) <= 1
        || rewriter.decline("its vector has several dimensions");
  }

  private static boolean bitCast(BitCastOp op, ConversionRewriter rewriter) {
    return isRow(op.result(), rewriter)
        && rewriter.replace(
            op,
            Llvm.bitcast(rewriter, typeOf(op.result(), rewriter), rewriter.converted(op.source())));
  }

  /** fma(a, b, c) → fmuladd(a, b, c) */
  private static boolean multiplyAdd(FMAOp op, ConversionRewriter rewriter) {
    if (!isRow(op.result(), rewriter) || !Renaming.hasLlvmFloats(op, rewriter)) {
      return false;
    }
    List<Value> x = rewriter.converted(op.allOperands());
    return rewriter.replace(op, Llvm.intrFmuladd(rewriter, x.get(0), x.get(1), x.get(2)));
  }

  private static boolean scale(VectorScaleOp op, ConversionRewriter rewriter) {
    return rewriter.replace(op, Llvm.intrVscale(rewriter, typeOf(op.res(), rewriter)));
  }

  /** step → stepvector, for a scalable row; any other is a constant */
  private static boolean scalableStep(StepOp op, ConversionRewriter rewriter) {
    return VectorType.isScalable(op.result().type())
        && rewriter.replace(op, Llvm.intrStepvector(rewriter, typeOf(op.result(), rewriter)));
  }

  /** create_mask(n) → stepvector < broadcast(n), for a scalable row */
  private static boolean scalableMask(
      CreateMaskOp op, ConversionRewriter rewriter, int indexWidth) {
    if (!isRow(op.result(), rewriter) || !VectorType.isScalable(op.result().type())) {
      return false;
    }
    Type numbers = op.result().type().withElementType(op.context().integer(indexWidth));
    Value lanes = Llvm.intrStepvector(rewriter, numbers);
    Value bound =
        Vector.broadcast(
            rewriter, numbers, Arith.indexCast(rewriter, numbers.elementOrSelf(), op.operandAt(0)));
    return rewriter.replace(op, Arith.cmpi(rewriter, CmpIPredicate.SLT, lanes, bound));
  }
}
