package org.mlir4j.llvm.layout;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;

/**
 * What is known of how one type lies in memory.
 *
 * @param offsets where the fields of a struct start
 * @param fault why the type has no size, if it has none
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Shape(
    long bits,
    long alignment,
    long preferred,
    boolean isFixed,
    long[] offsets,
    @Nullable Supplier<MlirException> fault) {
  private static final long[] NO_OFFSETS = {};

  static Shape of(long bits, long alignment, long preferred, boolean isFixed) {
    return new Shape(bits, alignment, preferred, isFixed, NO_OFFSETS, null);
  }

  /** The shape of a type that has no size. Its message is written only if someone needs a size. */
  static Shape none(Supplier<MlirException> fault) {
    return new Shape(0, 1, 1, false, NO_OFFSETS, fault);
  }

  long size() {
    return Math.ceilDiv(bits, Byte.SIZE);
  }

  long stride() {
    return DataLayout.alignUp(size(), alignment);
  }

  /** So many of these, one after the other. */
  Shape times(long count) {
    return of(
        Math.multiplyExact(Math.multiplyExact(stride(), count), Byte.SIZE),
        alignment,
        preferred,
        isFixed);
  }
}
