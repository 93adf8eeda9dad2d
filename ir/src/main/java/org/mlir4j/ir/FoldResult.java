package org.mlir4j.ir;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;

/** A value or a constant: what a fold gives, and how sizes that may be static are passed around. */
public sealed interface FoldResult permits Value, Attribute {
  /** The constant that this is known to be, if any. */
  @Nullable Attribute constant();

  /** The integer that this is, or that all its elements are, if that is known. */
  default @Nullable WideInt constantInteger() {
    Attribute constant = constant();
    if (constant instanceof IntegerAttr integer) {
      return integer.value();
    }
    return constant instanceof DenseElementsAttr dense
            && dense.isSplat()
            && dense.elementType().isIntegerOrIndex()
        ? dense.integerAt(0)
        : null;
  }

  /** The float that this is, or that all its elements are, if that is known. */
  default @Nullable WideFloat constantFloat() {
    Attribute constant = constant();
    if (constant instanceof FloatAttr real) {
      return real.value();
    }
    return constant instanceof DenseElementsAttr dense
            && dense.isSplat()
            && dense.elementType() instanceof FloatType
        ? dense.floatAt(0)
        : null;
  }

  /** The scalar integer that this is known to be, sign-extended, if it fits. */
  default @Nullable Long constantLong() {
    return constant() instanceof IntegerAttr integer && integer.value().fitsLong()
        ? integer.value().longValue()
        : null;
  }

  /** Whether this is known to be the integer 0, in every element. */
  default boolean isZero() {
    WideInt value = constantInteger();
    return value != null && value.isZero();
  }

  /** Whether this is known to be the integer 1, in every element. */
  default boolean isOne() {
    WideInt value = constantInteger();
    return value != null && value.isOne();
  }

  /** Whether this is known to be an integer with all bits set, in every element. */
  default boolean isAllOnes() {
    WideInt value = constantInteger();
    return value != null && value.isAllOnes();
  }
}
