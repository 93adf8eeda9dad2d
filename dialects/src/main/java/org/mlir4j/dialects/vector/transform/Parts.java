package org.mlir4j.dialects.vector.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.Maskable;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/** The small steps that most lowerings of vector ops are made of. */
public final class Parts {
  private Parts() {}

  /** The most places that a lowering writes code for, one by one. */
  private static final long LIMIT = 1 << 20;

  /** Throws if a shape has too many places to write code for each. */
  public static void checkSize(long... shape) {
    if (count(shape) > LIMIT) {
      throw MlirException.of(
          "a vector of more than %s parts is too large to lower part by part", LIMIT);
    }
  }

  /** The places in a shape, in row-major order. */
  public static List<long[]> positions(long... shape) {
    checkSize(shape);
    long count = count(shape);
    List<long[]> all = new ArrayList<>();
    for (long n = 0; n < count; n++) {
      long[] position = new long[shape.length];
      long rest = n;
      for (int i = shape.length - 1; i >= 0; i--) {
        position[i] = rest % shape[i];
        rest /= shape[i];
      }
      all.add(position);
    }
    return all;
  }

  /** The places along so many leading dimensions. */
  static List<long[]> positions(VectorType type, int depth) {
    return positions(Arrays.copyOf(type.shape(), depth));
  }

  /** The product of the sizes, or some number past the limit. */
  static long count(long... shape) {
    long count = 1;
    for (long size : shape) {
      count = Math.min(count * Math.min(size, LIMIT + 1), LIMIT + 1);
    }
    return count;
  }

  /** How many leading dimensions come before the last one, or before the first scalable one. */
  static int fixedDepth(VectorType type) {
    int depth = 0;
    while (depth < type.rank() - 1 && !type.isScalable(depth)) {
      depth++;
    }
    return depth;
  }

  /** The vector type without so many leading dimensions. */
  static VectorType tail(VectorType type, int depth) {
    return Extent.vector(type.elementType(), Extent.of(type).subList(depth, type.rank()));
  }

  /** A vector with what a function gives for each place along so many leading dimensions. */
  static Value fill(Builder builder, Value blank, int depth, Function<long[], Value> part) {
    Value result = blank;
    for (long[] position : positions(Vector.typeOf(blank), depth)) {
      result = Vector.insert(builder, part.apply(position), result, position);
    }
    return result;
  }

  static @Nullable Value extractIfPresent(
      Builder builder, @Nullable Value vector, long... position) {
    return vector == null ? null : Vector.extract(builder, vector, position);
  }

  /** What stands at a position. At the empty one, that is all of a vector that has a dimension. */
  static Value at(Builder builder, Value vector, List<FoldResult> position) {
    return position.isEmpty() && Vector.rankOf(vector.type()) > 0
        ? vector
        : Vector.extract(builder, vector, position);
  }

  /** The inverse of {@link #at}. */
  static Value put(Builder builder, Value part, Value vector, List<FoldResult> position) {
    return part.type() == vector.type() ? part : Vector.insert(builder, part, vector, position);
  }

  static Value reshape(Builder builder, Type type, Value vector) {
    return vector.type() == type ? vector : Vector.shapeCast(builder, type, vector);
  }

  static Value flatten(Builder builder, Value vector) {
    return reshape(
        builder,
        Extent.vector(
            vector.type().elementOrSelf(), List.of(Extent.product(Extent.of(vector.type())))),
        vector);
  }

  /**
   * Repeats and transposes a vector whose dimensions have these labels, so that it has those of a
   * type, which are labelled too.
   */
  static Value spread(
      Builder builder, Value vector, List<Integer> labels, VectorType type, List<Integer> order) {
    List<Integer> all = new ArrayList<>(order);
    all.removeAll(labels);
    all.addAll(labels);
    Type wide =
        Extent.vector(
            type.elementType(),
            all.stream().map(label -> Extent.of(type, order.indexOf(label))).toList());
    return Vector.reorder(
        builder,
        wide == vector.type() ? vector : Vector.broadcast(builder, wide, vector),
        all,
        order);
  }

  /** The numbers from 0 up to a count, in a new list. */
  static List<Integer> range(int count) {
    return IntStream.range(0, count).boxed().collect(Collectors.toCollection(ArrayList::new));
  }

  /** The number of elements along a dimension, at run time. */
  static Value length(Builder builder, Extent extent) {
    Value size = Arith.constantIndex(builder, extent.size());
    return extent.scalable() ? Arith.muli(builder, size, Vector.vscale(builder)) : size;
  }

  /** The conjunction of a condition or mask, and of another if there is one. */
  static Value both(Builder builder, Value first, @Nullable Value second) {
    return second == null ? first : Arith.andi(builder, first, second);
  }

  /** Combines a value into an accumulator, in the lanes of a mask if there is one. */
  static Value accumulate(
      Builder builder, CombiningKind kind, Value value, Value acc, @Nullable Value mask) {
    Value combined = kind.combine(builder, value, acc);
    return mask == null ? combined : Arith.select(builder, mask, combined, acc);
  }

  /** As {@link #accumulate}, for a product. Without an accumulator it is the product. */
  static Value accumulateProduct(
      Builder builder,
      CombiningKind kind,
      Value lhs,
      Value rhs,
      @Nullable Value acc,
      @Nullable Value mask) {
    if (acc != null
        && kind == CombiningKind.ADD
        && acc.type() instanceof VectorType type
        && type.elementType() instanceof FloatType) {
      Value sum = Vector.fma(builder, lhs, rhs, acc);
      return mask == null ? sum : Arith.select(builder, mask, sum, acc);
    }
    Value product = CombiningKind.MUL.combine(builder, lhs, rhs);
    return acc == null ? product : accumulate(builder, kind, product, acc, mask);
  }

  /** Builds in front of what a rewrite of the op replaces, and returns that. */
  static Operation root(Rewriter rewriter, Maskable op) {
    rewriter.insertBefore(op.maskRoot());
    return op.maskRoot();
  }
}
