package org.mlir4j.dialects.arith;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ub.PoisonAttr;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;

/** The folds and patterns of {@link SelectOp}. */
final class Selections {
  private Selections() {}

  /** c ? x : x → x; true ? x : y → x; false ? x : y → y */
  @Fold
  static @Nullable Value decide(SelectOp op) {
    if (op.trueValue() == op.falseValue()) {
      return op.trueValue();
    }
    WideInt condition = op.condition().constantInteger();
    return condition == null ? null : condition.isZero() ? op.falseValue() : op.trueValue();
  }

  /** c ? poison : x → x, and c ? x : poison → x */
  @Fold
  static @Nullable Value avoidPoison(SelectOp op) {
    return op.trueValue().constant() instanceof PoisonAttr
        ? op.falseValue()
        : op.falseValue().constant() instanceof PoisonAttr ? op.trueValue() : null;
  }

  /** c ? true : false → c */
  @Fold
  static @Nullable Value isCondition(SelectOp op) {
    return op.result().type().isSignlessInteger(1)
            && op.trueValue().isOne()
            && op.falseValue().isZero()
        ? op.condition()
        : null;
  }

  /** x == y ? x : y → y, and x != y ? x : y → x */
  @Fold
  static @Nullable Value betweenCompared(SelectOp op) {
    Value x = op.trueValue();
    Value y = op.falseValue();
    if (op.condition().definingOp() instanceof CmpIOp test
        && ((test.lhs() == x && test.rhs() == y) || (test.lhs() == y && test.rhs() == x))
        && test.predicate().isEquality()) {
      return test.predicate() == CmpIPredicate.EQ ? y : x;
    }
    return null;
  }

  /** [c...] ? [a...] : [b...] → the constant */
  @Fold
  static @Nullable Attribute blendConstants(SelectOp op) {
    if (!(op.condition().constant() instanceof DenseElementsAttr mask
        && op.trueValue().constant() instanceof DenseElementsAttr a
        && op.falseValue().constant() instanceof DenseElementsAttr b)) {
      return null;
    }
    int stride = DenseElementsAttr.elementBytes(a.elementType());
    if (mask.isSplat() || mask.elementCount() > Integer.MAX_VALUE / 2 / stride) {
      return null;
    }
    ByteBuffer blend = ByteBuffer.allocate((int) mask.elementCount() * stride);
    for (int i = 0; i < mask.elementCount(); i++) {
      DenseElementsAttr chosen = mask.integerAt(i).isZero() ? b : a;
      blend.put(i * stride, chosen.bytes(), chosen.isSplat() ? 0 : i * stride, stride);
    }
    return DenseElementsAttr.ofBytes(a.type(), blend);
  }

  /** c ? x : (c ? y : z) → c ? x : z, and c ? (c ? x : y) : z → c ? x : z */
  @Canonicalize
  static @Nullable Value skipSameCondition(SelectOp op, Rewriter rewriter) {
    Value c = op.condition();
    if (op.falseValue().definingOp() instanceof SelectOp inner
        && inner.condition() == c
        && inner != op) {
      return Arith.select(rewriter, c, op.trueValue(), inner.falseValue());
    }
    return op.trueValue().definingOp() instanceof SelectOp inner
            && inner.condition() == c
            && inner != op
        ? Arith.select(rewriter, c, inner.trueValue(), op.falseValue())
        : null;
  }

  /** !c ? x : y → c ? y : x */
  @Canonicalize
  static @Nullable Value dropNegation(SelectOp op, Rewriter rewriter) {
    Value c = BitwiseOp.complemented(op.condition());
    return c == null
        ? null
        : Arith.select(
            rewriter, c, /* trueValue= */ op.falseValue(), /* falseValue= */ op.trueValue());
  }

  /** c ? 1 : 0 → extui(c), and c ? 0 : 1 → extui(!c) */
  @Canonicalize
  static @Nullable Value toExtension(SelectOp op, Rewriter rewriter) {
    Type type = op.result().type();
    if (!type.isSignlessInteger()) {
      return null;
    }
    boolean negated = op.trueValue().isZero() && op.falseValue().isOne();
    if (!negated && !(op.trueValue().isOne() && op.falseValue().isZero())) {
      return null;
    }
    Value c = op.condition();
    Value bit = negated ? Arith.xori(rewriter, c, Arith.constantInt(rewriter, c.type(), 1)) : c;
    return type == bit.type() ? bit : Arith.extui(rewriter, type, bit);
  }
}
