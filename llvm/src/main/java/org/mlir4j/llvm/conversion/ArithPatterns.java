package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.dialects.arith.AddUIExtendedOp;
import org.mlir4j.dialects.arith.BitcastOp;
import org.mlir4j.dialects.arith.ConstantOp;
import org.mlir4j.dialects.arith.IndexConversionOp;
import org.mlir4j.dialects.arith.MulSIExtendedOp;
import org.mlir4j.dialects.arith.MulUIExtendedOp;
import org.mlir4j.dialects.arith.RoundingMode;
import org.mlir4j.dialects.arith.ScalingCastOp;
import org.mlir4j.dialects.arith.TruncFOp;
import org.mlir4j.dialects.arith.transform.ArithExpand;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.ConstrainedRounding;
import org.mlir4j.llvm.attribute.ExceptionBehavior;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;
import org.mlir4j.schema.Attach;

/** Lowers the arith dialect. */
@Attach(ConstantOp.class)
public record ArithPatterns(Operation op) implements LowersToLlvm {

  @Override
  public boolean lowers(Operation candidate) {
    return !(candidate instanceof ScalingCastOp);
  }

  @Override
  public void addPatterns(ToLlvm lowering) {
    ArithExpand.addRoundingDivisions(lowering.conversion());
    lowering
        .add(ConstantOp.class, ArithPatterns::constant)
        .add(BitcastOp.class, ArithPatterns::sameBits)
        .add(TruncFOp.class, ArithPatterns::rounded)
        .add(IndexConversionOp.class, ArithPatterns::indexCast)
        .add(AddUIExtendedOp.class, ArithPatterns::addWithCarry)
        .add(MulSIExtendedOp.class, (product, rewriter) -> wideProduct(product, rewriter, true))
        .add(MulUIExtendedOp.class, (product, rewriter) -> wideProduct(product, rewriter, false));
    addRenamings(lowering);
  }

  private static void addRenamings(ToLlvm lowering) {
    lowering
        .rename("arith.addf", "llvm.fadd")
        .rename("arith.addi", "llvm.add")
        .rename("arith.andi", "llvm.and")
        .rename("arith.bitcast", "llvm.bitcast")
        .rename("arith.cmpf", "llvm.fcmp")
        .rename("arith.cmpi", "llvm.icmp")
        .rename("arith.divf", "llvm.fdiv")
        .rename("arith.divsi", "llvm.sdiv")
        .rename("arith.divui", "llvm.udiv")
        .rename("arith.extf", "llvm.fpext")
        .rename("arith.extsi", "llvm.sext")
        .rename("arith.extui", "llvm.zext")
        .rename("arith.fptosi", "llvm.fptosi")
        .rename("arith.fptoui", "llvm.fptoui")
        .rename("arith.maximumf", "llvm.intr.maximum")
        .rename("arith.maxnumf", "llvm.intr.maxnum")
        .rename("arith.maxsi", "llvm.intr.smax")
        .rename("arith.maxui", "llvm.intr.umax")
        .rename("arith.minimumf", "llvm.intr.minimum")
        .rename("arith.minnumf", "llvm.intr.minnum")
        .rename("arith.minsi", "llvm.intr.smin")
        .rename("arith.minui", "llvm.intr.umin")
        .rename("arith.mulf", "llvm.fmul")
        .rename("arith.muli", "llvm.mul")
        .rename("arith.negf", "llvm.fneg")
        .rename("arith.ori", "llvm.or")
        .rename("arith.remf", "llvm.frem")
        .rename("arith.remsi", "llvm.srem")
        .rename("arith.remui", "llvm.urem")
        .rename("arith.select", "llvm.select")
        .rename("arith.shli", "llvm.shl")
        .rename("arith.shrsi", "llvm.ashr")
        .rename("arith.shrui", "llvm.lshr")
        .rename("arith.sitofp", "llvm.sitofp")
        .rename("arith.subf", "llvm.fsub")
        .rename("arith.subi", "llvm.sub")
        .rename("arith.truncf", "llvm.fptrunc")
        .rename("arith.trunci", "llvm.trunc")
        .rename("arith.uitofp", "llvm.uitofp")
        .rename("arith.xori", "llvm.xor");
  }

  private static boolean constant(ConstantOp op, ConversionRewriter rewriter) {
    if (op.result().type() instanceof MemRefType) {
      return rewriter.decline("a constant memref needs a memref.global");
    }
    Value result =
        Llvm.mlirConstant(
            rewriter, requireNonNull(rewriter.types().convert(op.result().type())), op.value());
    if (op.hasDiscardableAttributes()) {
      requireNonNull(result.definingOp()).setDiscardableAttributes(op.discardableAttributes());
    }
    return rewriter.replace(op, result);
  }

  /** bitcast(x) → x, if both types become one */
  private static boolean sameBits(BitcastOp op, ConversionRewriter rewriter) {
    Value source = rewriter.converted(op.operandAt(0));
    return source.type() == rewriter.types().convert(op.resultAt(0).type())
        && rewriter.replace(op, source);
  }

  /** truncf(x, mode) → constrained.fptrunc(x, mode) */
  private static boolean rounded(TruncFOp op, ConversionRewriter rewriter) {
    RoundingMode mode = op.roundingmode();
    if (mode == null || !Renaming.hasLlvmFloats(op, rewriter)) {
      return false;
    }
    ConstrainedRounding rounding =
        switch (mode) {
          case TO_NEAREST_EVEN -> ConstrainedRounding.TONEAREST;
          case DOWNWARD -> ConstrainedRounding.DOWNWARD;
          case UPWARD -> ConstrainedRounding.UPWARD;
          case TOWARD_ZERO -> ConstrainedRounding.TOWARDZERO;
          case TO_NEAREST_AWAY -> ConstrainedRounding.TONEARESTAWAY;
        };
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    return rewriter.replace(
        op,
        code.rowByRow(
            code.types().require(op.resultAt(0).type()),
            rewriter.converted(op.allOperands()),
            (type, operands) ->
                rewriter
                    .create(
                        rewriter
                            .state("llvm.intr.experimental.constrained.fptrunc")
                            .addOperands(operands)
                            .addResult(type)
                            .setProperty("roundingmode", rounding)
                            .setProperty("fpExceptionBehavior", ExceptionBehavior.IGNORE))
                    .resultAt(0)));
  }

  /** index_cast(x) → x, cut or extended */
  private static boolean indexCast(IndexConversionOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Value source = rewriter.converted(op.operandAt(0));
    Type from = op.operandAt(0).type();
    Type to = op.resultAt(0).type();
    if (code.types().convert(from.elementOrSelf()) == code.types().convert(to.elementOrSelf())) {
      return rewriter.replace(op, source);
    }
    if (to instanceof BaseMemRefType) {
      return rewriter.decline("the elements of a memref cannot change their width");
    }
    return rewriter.replace(
        op,
        code.rowByRow(
            code.types().require(to),
            List.of(source),
            (type, operands) -> code.resize(operands.getFirst(), type, op.isSigned())));
  }

  private static boolean isFlat(Operation op, ConversionRewriter rewriter) {
    return !(rewriter.types().convert(op.resultAt(0).type()) instanceof ArrayType)
        || rewriter.decline("its vectors have several dimensions");
  }

  /** addui_extended(a, b) → the members of uadd.with.overflow(a, b) */
  private static boolean addWithCarry(AddUIExtendedOp op, ConversionRewriter rewriter) {
    if (!isFlat(op, rewriter)) {
      return false;
    }
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Value pair =
        Llvm.intrUaddWithOverflow(
            rewriter,
            StructType.literal(
                op.context(), requireNonNull(code.types().convertAll(op.resultTypes()))),
            rewriter.converted(op.operandAt(0)),
            rewriter.converted(op.operandAt(1)));
    return rewriter.replace(op, List.of(code.extract(pair, 0), code.extract(pair, 1)));
  }

  /** mul_extended(a, b) → the halves of ext(a) · ext(b) */
  private static boolean wideProduct(Operation op, ConversionRewriter rewriter, boolean signed) {
    if (!isFlat(op, rewriter)) {
      return false;
    }
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Type half = code.types().require(op.resultAt(0).type());
    int width = half.elementOrSelf().bitWidth();
    Type wide = half.withElementType(op.context().integer(2 * width));
    Value product =
        Llvm.mul(
            rewriter,
            code.resize(rewriter.converted(op.operandAt(0)), wide, signed),
            code.resize(rewriter.converted(op.operandAt(1)), wide, signed));
    return rewriter.replace(
        op,
        List.of(
            Llvm.trunc(rewriter, half, product),
            Llvm.trunc(rewriter, half, Llvm.lshr(rewriter, product, code.splat(wide, width)))));
  }
}
