package org.mlir4j.dialects.vector.transform;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.vector.ConstantMaskOp;
import org.mlir4j.dialects.vector.CreateMaskOp;
import org.mlir4j.dialects.vector.GatherOp;
import org.mlir4j.dialects.vector.MaskOp;
import org.mlir4j.dialects.vector.MaskState;
import org.mlir4j.dialects.vector.ReductionOp;
import org.mlir4j.dialects.vector.StepOp;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/** Lowers {@code vector.mask}, and the ops that make masks. */
final class Masks {
  private Masks() {}

  /** mask m { transfer } → transfer with mask m */
  static boolean ofTransfer(TransferOp op, Rewriter rewriter) {
    MaskOp masking = op.maskingOp();
    if (masking == null || op.baseType().elementType() instanceof VectorType) {
      return false;
    }
    rewriter.insertBefore(masking);
    Transfer transfer = Transfer.of(op).withMask(Parts.both(rewriter, masking.mask(), op.mask()));
    Value passthru = masking.passthru();
    if (passthru == null) {
      return rewriter.replace(masking, transfer.moveAs(rewriter, op));
    }
    Value read = transfer.moveAs(rewriter, op).getFirst();
    return rewriter.replace(
        masking, Arith.select(rewriter, transfer.spread(rewriter, masking.mask()), read, passthru));
  }

  /** mask m { gather(n) } → gather(m & n) */
  static boolean ofGather(GatherOp op, Rewriter rewriter) {
    MaskOp masking = op.maskingOp();
    if (masking == null) {
      return false;
    }
    rewriter.insertBefore(masking);
    Value mask =
        Parts.both(
            rewriter, masking.mask(), MaskState.of(op.mask()) == MaskState.ALL ? null : op.mask());
    return rewriter.replace(
        masking,
        Vector.gather(
            rewriter, op.base(), op.offsets(), op.indices(), mask, op.passThru(), op.alignment()));
  }

  /** mask m { reduction(v) } → reduction(select(m, v, neutral)) */
  static boolean ofReduction(ReductionOp op, Rewriter rewriter) {
    MaskOp masking = op.maskingOp();
    if (masking == null) {
      return false;
    }
    rewriter.insertBefore(masking);
    Value neutral =
        Arith.constant(rewriter, VectorLowerings.neutral(op.kind(), Vector.typeOf(op.vector())));
    return rewriter.replace(
        masking,
        Vector.reduction(
            rewriter,
            op.kind(),
            Arith.select(rewriter, masking.mask(), op.vector(), neutral),
            op.acc(),
            op.fastmath()));
  }

  /** create_mask(n, rest…) → [i < n ? create_mask(rest…) : false] */
  static boolean unroll(CreateMaskOp op, Rewriter rewriter) {
    VectorType type = Vector.typeOf(op.result());
    if (Parts.fixedDepth(type) == 0) {
      return false;
    }
    Value on =
        Vector.createMask(rewriter, Parts.tail(type, 1), op.operands().subList(1, type.rank()));
    Value off = Arith.constantZero(rewriter, on.type());
    return rewriter.replace(
        op,
        Parts.fill(
            rewriter,
            Arith.constantZero(rewriter, type),
            1,
            at ->
                Arith.select(
                    rewriter,
                    Arith.cmpi(
                        rewriter,
                        CmpIPredicate.SLT,
                        Arith.constantIndex(rewriter, at[0]),
                        op.operandAt(0)),
                    on,
                    off)));
  }

  /** constant_mask → a constant for a row, put in each row that is on */
  static boolean unroll(ConstantMaskOp op, Rewriter rewriter) {
    VectorType type = Vector.typeOf(op.result());
    long[] sizes = op.maskDimSizes();
    if (type.rank() == 0 || (type.rank() == 1 && type.isScalable(0))) {
      return rewriter.replace(
          op, Arith.constant(rewriter, Constants.integer(type, sizes[0] == 0 ? 0 : 1)));
    }
    if (type.rank() == 1) {
      return rewriter.replace(op, numbered(rewriter, type, lane -> lane < sizes[0] ? 1 : 0));
    }
    if (type.isScalable(0)) {
      return false;
    }
    Value on =
        Vector.constantMask(
            rewriter, Parts.tail(type, 1), Arrays.copyOfRange(sizes, 1, sizes.length));
    Value result = Arith.constantZero(rewriter, type);
    for (long[] at : Parts.positions(sizes[0])) {
      result = Vector.insert(rewriter, on, result, at);
    }
    return rewriter.replace(op, result);
  }

  /** create_mask(n) → [0, 1, …] < broadcast(n) */
  static boolean compare(CreateMaskOp op, Rewriter rewriter, int indexWidth) {
    VectorType type = Vector.typeOf(op.result());
    if (type.rank() > 1 || VectorType.isScalable(type)) {
      return false;
    }
    VectorType numbers = type.withElementType(op.context().integer(indexWidth));
    Value lanes = numbered(rewriter, numbers, lane -> lane);
    Value bound =
        Vector.broadcast(
            rewriter, numbers, Arith.indexCast(rewriter, numbers.elementType(), op.operandAt(0)));
    return rewriter.replace(op, Arith.cmpi(rewriter, CmpIPredicate.SLT, lanes, bound));
  }

  /** step → [0, 1, …] */
  static boolean step(StepOp op, Rewriter rewriter) {
    return !VectorType.isScalable(op.result().type())
        && rewriter.replace(op, numbered(rewriter, Vector.typeOf(op.result()), lane -> lane));
  }

  private static Value numbered(Builder builder, VectorType type, LongUnaryOperator number) {
    return Arith.constant(
        builder,
        DenseElementsAttr.ofIntegers(
            type,
            Parts.positions(type.elementCount()).stream()
                .map(lane ->
                    IntegerAttr.get(type.elementType(), number.applyAsLong(lane[0])).value())
                .toList()));
  }
}
