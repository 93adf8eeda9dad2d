package org.mlir4j.dialects.vector;

import java.util.Arrays;
import java.util.BitSet;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;

/**
 * What {@link ExtractOp} and {@link InsertOp} share: a position along the leading dimensions of a
 * vector.
 */
final class Positions {
  private Positions() {}

  /** The index that stands for poison. */
  static final long POISON = -1;

  /** The type of what stands at a position of this many indices. */
  static Type partType(VectorType whole, int depth) {
    if (depth >= whole.rank()) {
      return whole.elementType();
    }
    BitSet scalable = new BitSet();
    for (int i = depth; i < whole.rank(); i++) {
      scalable.set(i - depth, whole.isScalable(i));
    }
    return VectorType.get(
        whole.elementType(), Arrays.copyOfRange(whole.shape(), depth, whole.rank()), scalable);
  }

  static void verify(Operation op, VectorType whole, long[] position, int dynamicCount, Type part) {
    if (position.length > whole.rank()) {
      throw op.error("%s has no position of %s indices", whole, position.length);
    }
    int dynamic = 0;
    for (int i = 0; i < position.length; i++) {
      if (position[i] == ShapedType.DYNAMIC) {
        dynamic++;
      } else if (position[i] < POISON || position[i] >= whole.size(i)) {
        throw op.error("index %s is outside dimension %s of %s", position[i], i, whole);
      }
    }
    if (dynamic != dynamicCount) {
      throw op.error(
          "its position has %s dynamic indices, but %s are given", dynamic, dynamicCount);
    }
    if (part != partType(whole, position.length)) {
      throw op.error(
          "that position of %s holds %s, not %s", whole, partType(whole, position.length), part);
    }
  }

  /** Whether every index is a known number. */
  static boolean isKnown(long[] position) {
    return Arrays.stream(position).allMatch(index -> index >= 0);
  }

  /** One list after another. */
  static long[] join(long[] first, long[] second) {
    long[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }
}
