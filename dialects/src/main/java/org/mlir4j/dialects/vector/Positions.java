package org.mlir4j.dialects.vector;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;

/**
 * What {@link ExtractOp} and {@link InsertOp} share: a position along the leading dimensions of a
 * vector.
 */
final class Positions {
  private Positions() {}

  /** How many ops a rule looks back through. In a graph region a chain can be a cycle. */
  static final int CHAIN_LIMIT = 4096;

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
    for (long index : position) {
      if (index < 0) {
        return false;
      }
    }
    return true;
  }

  /** One list after another. */
  static long[] join(long[] first, long[] second) {
    long[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }

  /** For a fold: gives the op another position, and returns true. */
  static boolean set(Operation op, OperandRange dynamic, List<FoldResult> position) {
    dynamic.assign(MixedValues.dynamics(position));
    op.setAttribute(
        "static_position", DenseArrayAttr.get(op.context().i64(), MixedValues.statics(position)));
    return true;
  }

  /** For a fold: moves the operands that are valid constant indices into the position. */
  static boolean absorbConstants(
      Operation op, VectorType whole, OperandRange dynamic, long[] statics) {
    if (!MixedValues.anyConstant(dynamic)) {
      return false;
    }
    List<FoldResult> position = MixedValues.of(op.context(), statics, dynamic);
    boolean changed = false;
    for (int i = 0; i < statics.length; i++) {
      Long known = position.get(i).constantLong();
      if (statics[i] == ShapedType.DYNAMIC
          && known != null
          && known >= POISON
          && known < whole.size(i)) {
        position.set(i, MixedValues.index(op.context(), known));
        changed = true;
      }
    }
    return changed && set(op, dynamic, position);
  }

  /** Poison, if the position has the index for it. */
  static @Nullable Attribute poisonAt(Context context, long[] position) {
    for (long index : position) {
      if (index == POISON) {
        return Ub.poisonAttr(context);
      }
    }
    return null;
  }

  /** The row-major number of the first element at a position, which may be short. */
  static long flatten(long[] position, long[] shape) {
    long number = 0;
    for (int i = 0; i < shape.length; i++) {
      number = number * shape[i] + (i < position.length ? position[i] : 0);
    }
    return number;
  }

  /** The position of the element with a row-major number. */
  static long[] unflatten(long number, long[] shape) {
    long[] position = new long[shape.length];
    long rest = number;
    for (int i = shape.length - 1; i >= 0; i--) {
      position[i] = rest % shape[i];
      rest /= shape[i];
    }
    return position;
  }

  /**
   * The row-major number in a whole of an element of a block, which lies along its last dimensions
   * at these offsets.
   */
  static long inWhole(long number, VectorType block, long[] offsets, VectorType whole) {
    long[] inBlock = unflatten(number, block.shape());
    long[] position = Arrays.copyOf(offsets, whole.rank());
    for (int i = 0; i < inBlock.length; i++) {
      position[whole.rank() - inBlock.length + i] += inBlock[i];
    }
    return flatten(position, whole.shape());
  }

  /** How many elements a vector has, not counting {@code vscale}; 1 for a scalar. */
  static long count(Type type) {
    return type instanceof VectorType vector ? vector.elementCount() : 1;
  }
}
