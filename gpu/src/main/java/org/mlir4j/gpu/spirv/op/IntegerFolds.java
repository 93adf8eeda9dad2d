package org.mlir4j.gpu.spirv.op;

import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.gpu.spirv.type.CooperativeMatrixType;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Fold;

/** Folds of instructions on integers. What is undefined for its operands is left alone. */
final class IntegerFolds {
  private IntegerFolds() {}

  private static @Nullable FoldResult zip(Operation op, Constants.Binary function) {
    return Constants.mayFold(op.operandAt(0), op.operandAt(1))
        ? Constants.zip(op.resultAt(0).type(), op.operandAt(0), op.operandAt(1), function)
        : null;
  }

  private static @Nullable FoldResult all(Operation op, long value) {
    Type type = op.resultAt(0).type();
    return type instanceof CooperativeMatrixType ? null : Constants.integer(type, value);
  }

  private static boolean divides(WideInt a, WideInt b) {
    return !b.isZero() && !a.divideOverflowsSigned(b);
  }

  private static @Nullable FoldResult shift(
      Bits.Shift op, BiFunction<WideInt, Integer, WideInt> move) {
    return op.rhs().isZero()
        ? op.lhs()
        : zip(
            op,
            (a, b) ->
                b.unsignedValueAtMost(a.width()) == a.width()
                    ? null
                    : move.apply(a, b.unsignedValueAtMost(a.width())));
  }

  private static @Nullable FoldResult compare(
      Logic.Comparison op, boolean signed, IntPredicate holds) {
    return op.lhs() == op.rhs()
        ? all(op, holds.test(0) ? 1 : 0)
        : zip(
            op,
            (a, b) ->
                WideInt.of(
                    1, holds.test(signed ? a.compareSigned(b) : a.compareUnsigned(b)) ? 1 : 0));
  }

  /** x + 0 → x */
  @Fold
  static @Nullable FoldResult foldIAdd(Arithmetic.IAddOp op) {
    return op.rhs().isZero() ? op.lhs() : zip(op, WideInt::add);
  }

  /** x - x → 0 */
  @Fold
  static @Nullable FoldResult foldISub(Arithmetic.ISubOp op) {
    return op.lhs() == op.rhs() ? all(op, 0) : zip(op, WideInt::sub);
  }

  /** x * 0 → 0, x * 1 → x */
  @Fold
  static @Nullable FoldResult foldIMul(Arithmetic.IMulOp op) {
    return op.rhs().isZero() ? op.rhs() : op.rhs().isOne() ? op.lhs() : zip(op, WideInt::mul);
  }

  /** x / 1 → x */
  @Fold
  static @Nullable FoldResult foldUDiv(Arithmetic.UDivOp op) {
    return op.rhs().isOne() ? op.lhs() : zip(op, (a, b) -> b.isZero() ? null : a.divideUnsigned(b));
  }

  /** x / 1 → x */
  @Fold
  static @Nullable FoldResult foldSDiv(Arithmetic.SDivOp op) {
    return op.rhs().isOne()
        ? op.lhs()
        : zip(op, (a, b) -> divides(a, b) ? a.divideSigned(b) : null);
  }

  /** x % 1 → 0 */
  @Fold
  static @Nullable FoldResult foldUMod(Arithmetic.UModOp op) {
    return op.rhs().isOne()
        ? all(op, 0)
        : zip(op, (a, b) -> b.isZero() ? null : a.remainderUnsigned(b));
  }

  /** x % 1 → 0 */
  @Fold
  static @Nullable FoldResult foldSRem(Arithmetic.SRemOp op) {
    return op.rhs().isOne()
        ? all(op, 0)
        : zip(op, (a, b) -> divides(a, b) ? a.remainderSigned(b) : null);
  }

  /** x % 1 → 0 */
  @Fold
  static @Nullable FoldResult foldSMod(Arithmetic.SModOp op) {
    return op.rhs().isOne()
        ? all(op, 0)
        : zip(op, (a, b) -> divides(a, b) ? a.sub(a.floorDivide(b).mul(b)) : null);
  }

  /** -(-x) → x */
  @Fold
  static @Nullable FoldResult foldSNegate(Arithmetic.SNegateOp op) {
    return op.operand().definingOp() instanceof Arithmetic.SNegateOp inner
        ? inner.operand()
        : Constants.map(op.result().type(), op.operand(), WideInt::negate);
  }

  /** ~~x → x */
  @Fold
  static @Nullable FoldResult foldNot(Bits.NotOp op) {
    return op.operand().definingOp() instanceof Bits.NotOp inner
        ? inner.operand()
        : Constants.map(op.result().type(), op.operand(), WideInt::not);
  }

  /** !!x → x */
  @Fold
  static @Nullable FoldResult foldLogicalNot(Logic.LogicalNotOp op) {
    return op.operand().definingOp() instanceof Logic.LogicalNotOp inner
        ? inner.operand()
        : Constants.map(op.result().type(), op.operand(), WideInt::not);
  }

  /** x & x → x, x & 0 → 0, x & a mask of all that x can have → x */
  @Fold
  static @Nullable FoldResult foldBitwiseAnd(Bits.BitwiseAndOp op) {
    return op.lhs() == op.rhs() || op.rhs().isAllOnes() || keepsExtended(op)
        ? op.lhs()
        : op.rhs().isZero() ? op.rhs() : zip(op, WideInt::and);
  }

  private static boolean keepsExtended(Bits.BitwiseAndOp op) {
    WideInt mask =
        op.rhs().constant() instanceof IntegerAttr one
            ? one.value()
            : op.rhs().constant() instanceof DenseElementsAttr dense && dense.isSplat()
                ? dense.integerAt(0)
                : null;
    return mask != null
        && op.lhs().definingOp() instanceof Conversions.UConvertOp extension
        && mask.not().trailingZeros() >= extension.operand().type().elementOrSelf().bitWidth();
  }

  /** x or x → x, x or 0 → x, x or -1 → -1 */
  @Fold
  static @Nullable FoldResult foldBitwiseOr(Bits.BitwiseOrOp op) {
    return op.lhs() == op.rhs() || op.rhs().isZero()
        ? op.lhs()
        : op.rhs().isAllOnes() ? op.rhs() : zip(op, WideInt::or);
  }

  /** x ^ 0 → x, x ^ x → 0 */
  @Fold
  static @Nullable FoldResult foldBitwiseXor(Bits.BitwiseXorOp op) {
    return op.rhs().isZero() ? op.lhs() : op.lhs() == op.rhs() ? all(op, 0) : zip(op, WideInt::xor);
  }

  /** x shifted by 0 → x */
  @Fold
  static @Nullable FoldResult foldShiftLeftLogical(Bits.ShiftLeftLogicalOp op) {
    return shift(op, WideInt::shiftLeft);
  }

  /** x shifted by 0 → x */
  @Fold
  static @Nullable FoldResult foldShiftRightLogical(Bits.ShiftRightLogicalOp op) {
    return shift(op, WideInt::shiftRightUnsigned);
  }

  /** x shifted by 0 → x */
  @Fold
  static @Nullable FoldResult foldShiftRightArithmetic(Bits.ShiftRightArithmeticOp op) {
    return shift(op, WideInt::shiftRightSigned);
  }

  /** x and true → x, x and false → false */
  @Fold
  static @Nullable FoldResult foldLogicalAnd(Logic.LogicalAndOp op) {
    return op.rhs().isAllOnes() ? op.lhs() : op.rhs().isZero() ? op.rhs() : null;
  }

  /** x or false → x, x or true → true */
  @Fold
  static @Nullable FoldResult foldLogicalOr(Logic.LogicalOrOp op) {
    return op.rhs().isZero() ? op.lhs() : op.rhs().isAllOnes() ? op.rhs() : null;
  }

  /** x == x → true */
  @Fold
  static @Nullable FoldResult foldLogicalEqual(Logic.LogicalEqualOp op) {
    return compare(op, false, order -> order == 0);
  }

  /** x != false → x, x != x → false */
  @Fold
  static @Nullable FoldResult foldLogicalNotEqual(Logic.LogicalNotEqualOp op) {
    return op.rhs().isZero() ? op.lhs() : compare(op, false, order -> order != 0);
  }

  /** x compared with x, or a constant with a constant → true or false */
  static @Nullable FoldResult foldComparison(Logic.IntComparison op) {
    if (op.lhs() != op.rhs() && !Constants.mayFold(op.lhs(), op.rhs())) {
      return null;
    }
    return compare(
        op,
        !op.has(UnsignedOp.class),
        switch (op) {
          case Logic.IEqualOp _ -> order -> order == 0;
          case Logic.INotEqualOp _ -> order -> order != 0;
          case Logic.SLessThanOp _, Logic.ULessThanOp _ -> order -> order < 0;
          case Logic.SLessThanEqualOp _, Logic.ULessThanEqualOp _ -> order -> order <= 0;
          case Logic.SGreaterThanOp _, Logic.UGreaterThanOp _ -> order -> order > 0;
          default -> order -> order >= 0;
        });
  }
}
