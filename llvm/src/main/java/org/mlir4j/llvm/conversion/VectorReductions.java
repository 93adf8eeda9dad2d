package org.mlir4j.llvm.conversion;

import java.util.EnumSet;
import java.util.Set;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.MaskOp;
import org.mlir4j.dialects.vector.ReductionOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.dialects.vector.transform.VectorLowerings;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.attribute.ICmpPredicate;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/**
 * Lowers {@code vector.reduction} to intrinsics.
 *
 * @param reassociate whether floats may be added and multiplied in any order
 */
record VectorReductions(boolean reassociate) {
  boolean plain(ReductionOp op, ConversionRewriter rewriter) {
    return !op.isMasked()
        && Renaming.hasLlvmFloats(op, rewriter)
        && rewriter.replace(op, reduce(op, rewriter, rewriter.converted(op.vector())));
  }

  private Value reduce(ReductionOp op, ConversionRewriter b, Value vector) {
    Type type = vector.type().elementOrSelf();
    Set<FastMathFlag> flags = EnumSet.noneOf(FastMathFlag.class);
    flags.addAll(Renaming.fastMath(op));
    AtomicRMWKind kind = op.kind().on(type);
    if (kind == AtomicRMWKind.ADDF || kind == AtomicRMWKind.MULF) {
      if (reassociate) {
        flags.add(FastMathFlag.REASSOC);
      }
      Value start = start(op, b, type);
      return kind == AtomicRMWKind.ADDF
          ? Llvm.intrVectorReduceFadd(b, type, start, vector, flags)
          : Llvm.intrVectorReduceFmul(b, type, start, vector, flags);
    }
    OpState state =
        b.state("llvm.intr.vector.reduce." + intrinsic(kind)).addOperand(vector).addResult(type);
    Value reduced =
        b.create(kind.isFloat() ? state.setProperty("fastmathFlags", flags) : state).resultAt(0);
    Value given = op.acc();
    if (given == null) {
      return reduced;
    }
    Value acc = b.converted(given);
    return switch (kind) {
      case MAXIMUMF -> Llvm.intrMaximum(b, reduced, acc);
      case MINIMUMF -> Llvm.intrMinimum(b, reduced, acc);
      case MAXNUMF -> Llvm.intrMaxnum(b, reduced, acc);
      case MINNUMF -> Llvm.intrMinnum(b, reduced, acc);
      case MAXS -> pick(b, ICmpPredicate.SGE, acc, reduced);
      case MAXU -> pick(b, ICmpPredicate.UGE, acc, reduced);
      case MINS -> pick(b, ICmpPredicate.SLE, acc, reduced);
      case MINU -> pick(b, ICmpPredicate.ULE, acc, reduced);
      default ->
          b.create(
                  b.state("llvm." + intrinsic(kind))
                      .addOperand(acc)
                      .addOperand(reduced)
                      .addResult(type))
              .resultAt(0);
    };
  }

  private static Value pick(Builder builder, ICmpPredicate order, Value first, Value second) {
    return Llvm.select(builder, Llvm.icmp(builder, order, first, second), first, second);
  }

  private static Value start(ReductionOp op, ConversionRewriter rewriter, Type type) {
    Value acc = op.acc();
    if (acc != null) {
      return rewriter.converted(acc);
    }
    Attribute identity = op.kind().on(type).identity(type);
    return Llvm.mlirConstant(
        rewriter,
        type,
        op.kind() == CombiningKind.MINNUMF
            ? Constants.ofBits(
                type, ((FloatAttr) identity).value().bits().or(WideInt.signedMin(type.bitWidth())))
            : identity);
  }

  /**
   * mask m { reduction(v) } → vp.reduce(v, m), or where LLVM has none, reduce(select(m, v,
   * neutral))
   */
  boolean masked(MaskOp masking, ConversionRewriter rewriter) {
    if (!(masking.maskedOp() instanceof ReductionOp op) || !Renaming.hasLlvmFloats(op, rewriter)) {
      return rewriter.decline("it does not hold a reduction that LLVM can compute");
    }
    Value vector = rewriter.converted(op.vector());
    VectorType type = Vector.typeOf(vector);
    if (op.kind() == CombiningKind.MAXIMUMF || op.kind() == CombiningKind.MINIMUMF) {
      Value neutral = Llvm.mlirConstant(rewriter, type, VectorLowerings.neutral(op.kind(), type));
      return rewriter.replace(
          masking, reduce(op, rewriter, Llvm.select(rewriter, masking.mask(), vector, neutral)));
    }
    Value start = start(op, rewriter, type.elementType());
    Type i32 = op.context().i32();
    Value length = Llvm.constantInt(rewriter, i32, type.size(0));
    if (type.isScalable(0)) {
      length =
          Arith.muli(rewriter, length, Arith.indexCast(rewriter, i32, Vector.vscale(rewriter)));
    }
    return rewriter.replace(
        masking,
        rewriter.create(
            rewriter
                .state("llvm.intr.vp.reduce." + intrinsic(op.kind().on(type)))
                .addOperand(start)
                .addOperand(vector)
                .addOperand(masking.mask())
                .addOperand(length)
                .addResult(type.elementType())));
  }

  private static String intrinsic(AtomicRMWKind kind) {
    return switch (kind) {
      case ADDF -> "fadd";
      case MULF -> "fmul";
      case ADDI -> "add";
      case MULI -> "mul";
      case ANDI -> "and";
      case ORI -> "or";
      case XORI -> "xor";
      case MAXS -> "smax";
      case MAXU -> "umax";
      case MINS -> "smin";
      case MINU -> "umin";
      case MAXNUMF -> "fmax";
      case MINNUMF -> "fmin";
      case MAXIMUMF -> "fmaximum";
      case MINIMUMF -> "fminimum";
      case ASSIGN -> throw new IllegalArgumentException("assign is not a reduction");
    };
  }
}
