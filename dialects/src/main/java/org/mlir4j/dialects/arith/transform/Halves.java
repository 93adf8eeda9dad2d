package org.mlir4j.dialects.arith.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.VectorType;

/**
 * Takes apart and builds wide integers that are packed along a last dimension of two. A half of a
 * scalar is a scalar; a half of a vector keeps that dimension, with size one.
 */
record Halves(Builder builder, VectorType type) {
  private static final int LARGEST_EXPANDED_SPLAT = 4096;

  /** The two halves of one value. */
  record Pair(Value low, Value high) {}

  static VectorType packedType(Type wide, int width) {
    Type half = wide.context().integer(width);
    return wide instanceof VectorType vector
        ? withLastSize(vector.withElementType(half), vector.rank() + 1, 2)
        : VectorType.get(half, 2);
  }

  private static VectorType withLastSize(VectorType vector, int rank, long size) {
    long[] shape = Arrays.copyOf(vector.shape(), rank);
    shape[rank - 1] = size;
    return vector.withShape(shape);
  }

  /** The bits in a half. */
  int width() {
    return type.elementType().bitWidth();
  }

  private boolean isScalar() {
    return type.rank() == 1;
  }

  Type halfType() {
    return isScalar() ? type.elementType() : withLastSize(type, type.rank(), 1);
  }

  Value half(long constant) {
    return Arith.constantInt(builder, halfType(), constant);
  }

  Value zero() {
    return Arith.constantInt(builder, type, 0);
  }

  /** The packed form of a scalar or dense constant. */
  @Nullable Value constant(Attribute wide) {
    WideInt same = wide.constantInteger();
    int width = width();
    if (same == null && !(wide instanceof DenseElementsAttr)) {
      return null;
    }
    if (same != null
        && (VectorType.isScalable(type) || type.elementCount() > LARGEST_EXPANDED_SPLAT)) {
      return join(
          Arith.constantInt(builder, halfType(), same.truncate(width)),
          Arith.constantInt(builder, halfType(), same.shiftRightUnsigned(width).truncate(width)));
    }
    List<WideInt> parts = new ArrayList<>();
    for (long i = 0; i < type.elementCount() / 2; i++) {
      WideInt value = same != null ? same : ((DenseElementsAttr) wide).integerAt(i);
      parts.add(value.truncate(width));
      parts.add(value.shiftRightUnsigned(width).truncate(width));
    }
    return Arith.constant(builder, DenseElementsAttr.ofIntegers(type, parts));
  }

  Pair split(Value packed) {
    return new Pair(low(packed), extract(packed, 1));
  }

  Value low(Value packed) {
    return extract(packed, 0);
  }

  private Value extract(Value packed, int index) {
    return isScalar()
        ? Vector.extract(builder, packed, index)
        : Vector.extractStridedSlice(
            builder, packed, offsets(index), ((VectorType) halfType()).shape());
  }

  Value join(Value low, Value high) {
    return insert(high, zeroExtend(low), 1);
  }

  Value zeroExtend(Value low) {
    return insert(low, zero(), 0);
  }

  private Value insert(Value half, Value packed, int index) {
    return isScalar()
        ? Vector.insert(builder, half, packed, index)
        : Vector.insertStridedSlice(builder, half, packed, offsets(index));
  }

  private long[] offsets(int index) {
    long[] offsets = new long[type.rank()];
    offsets[offsets.length - 1] = index;
    return offsets;
  }

  /** A value of the program's shape in the shape of a half. */
  Value toHalfShape(Value value) {
    return value.type() instanceof VectorType vector
        ? Vector.shapeCast(builder, withLastSize(vector, vector.rank() + 1, 1), value)
        : value;
  }

  /** Undoes {@link #toHalfShape}. */
  Value toOwnShape(Value value) {
    return value.type() instanceof VectorType vector
        ? Vector.shapeCast(
            builder, vector.withShape(Arrays.copyOf(vector.shape(), vector.rank() - 1)), value)
        : value;
  }
}
