package org.mlir4j.llvm.layout;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;

/**
 * What is known of how one type lies in memory.
 *
 * @param isSolid whether each bit that a store writes belongs to the value, and none is padding
 * @param offsets where the fields of a struct start
 * @param fault why the type has no size, if it has none
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Shape(
    long bits,
    long alignment,
    long preferred,
    boolean isFixed,
    boolean isSolid,
    long[] offsets,
    @Nullable Supplier<MlirException> fault) {
  private static final long[] NO_OFFSETS = {};

  static Shape of(long bits, long alignment, long preferred, boolean isFixed) {
    return new Shape(bits, alignment, preferred, isFixed, bits % Byte.SIZE == 0, NO_OFFSETS, null);
  }

  /** The shape of a type that has no size. Its message is written only if someone needs a size. */
  static Shape none(Supplier<MlirException> fault) {
    return new Shape(0, 1, 1, false, false, NO_OFFSETS, fault);
  }

  long size() {
    return Math.ceilDiv(bits, Byte.SIZE);
  }

  long stride() {
    return DataLayout.alignUp(size(), alignment);
  }

  /** Whether there is no padding in it, nor between it and the next. */
  boolean fillsStride() {
    return isSolid && size() == stride();
  }

  /** So many of these, one after the other. */
  Shape times(long count) {
    long all = Math.multiplyExact(Math.multiplyExact(stride(), count), Byte.SIZE);
    return new Shape(all, alignment, preferred, isFixed, fillsStride(), NO_OFFSETS, null);
  }
}
