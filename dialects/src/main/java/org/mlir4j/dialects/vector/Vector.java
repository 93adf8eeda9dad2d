package org.mlir4j.dialects.vector;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.DialectDef;

/** Vectors, and printing. */
@DialectDef("vector")
public final class Vector extends VectorOps implements Dialect {
  Vector() {}

  /** The type of a value that is a vector. */
  public static VectorType typeOf(Value vector) {
    return (VectorType) vector.type();
  }

  /** The rank of a vector type; 0 for any other type. */
  public static int rankOf(Type type) {
    return type instanceof VectorType vector ? vector.rank() : 0;
  }

  /** The mask with a lane for each of a vector's. */
  public static VectorType maskType(VectorType type) {
    return type.withElementType(type.context().i1());
  }

  /**
   * The bits along the last dimension of a vector, or of a scalar; 0 if the elements are not
   * numbers.
   */
  static long rowBits(Type type) {
    Type element = type.elementOrSelf();
    int rank = rankOf(type);
    return !element.isNumber()
        ? 0
        : rank == 0 ? element.bitWidth() : ((VectorType) type).size(rank - 1) * element.bitWidth();
  }

  /** What stands at a constant position. */
  public static Value extract(Builder builder, Value source, long... position) {
    return extract(builder, source, List.of(), position);
  }

  /** What stands at a position of constants and values. */
  public static Value extract(Builder builder, Value source, List<? extends FoldResult> position) {
    return extract(builder, source, MixedValues.dynamics(position), MixedValues.statics(position));
  }

  /** The vector with a value at a constant position. */
  public static Value insert(Builder builder, Value value, Value dest, long... position) {
    return insert(builder, value, dest, List.of(), position);
  }

  /** The vector with a value at a position of constants and values. */
  public static Value insert(
      Builder builder, Value value, Value dest, List<? extends FoldResult> position) {
    return insert(
        builder, value, dest, MixedValues.dynamics(position), MixedValues.statics(position));
  }

  /** The block of these sizes, from these offsets on. */
  public static Value extractStridedSlice(
      Builder builder, Value source, long[] offsets, long[] sizes) {
    long[] shape = typeOf(source).shape();
    System.arraycopy(sizes, 0, shape, 0, sizes.length);
    return extractStridedSlice(
        builder,
        typeOf(source).withShape(shape),
        source,
        offsets,
        sizes,
        StridedSlices.ones(sizes.length));
  }

  /** The vector with a block replaced, from these offsets on. */
  public static Value insertStridedSlice(Builder builder, Value block, Value dest, long[] offsets) {
    return insertStridedSlice(
        builder, block, dest, offsets, StridedSlices.ones(rankOf(block.type())));
  }

  /** Reads along the last dimensions, with no mask. */
  public static Value transferRead(
      Builder builder,
      VectorType type,
      Value base,
      List<? extends Value> indices,
      Value padding,
      boolean inBounds) {
    AffineMap map = TransferOp.defaultMap((ShapedType) base.type(), type);
    return transferRead(
        builder,
        type,
        base,
        indices,
        map,
        padding,
        null,
        Collections.nCopies(map.resultCount(), inBounds));
  }

  /** Writes along the last dimensions, with no mask. */
  public static TransferWriteOp transferWrite(
      Builder builder, Value vector, Value base, List<? extends Value> indices, boolean inBounds) {
    AffineMap map = TransferOp.defaultMap((ShapedType) base.type(), typeOf(vector));
    return transferWrite(
        builder,
        vector,
        base,
        indices,
        map,
        null,
        Collections.nCopies(map.resultCount(), inBounds));
  }

  /**
   * Moves a {@link Maskable} op that was just built, and has no uses yet, into a new mask op, which
   * it returns. With no mask it returns the op.
   */
  public static Operation maskOperation(
      Builder builder, Operation op, @Nullable Value mask, @Nullable Value passthru) {
    if (mask == null) {
      return op;
    }
    MaskOp masking = mask(builder, op.resultTypes(), mask, passthru);
    builder.addBlock(
        masking.maskRegion(),
        List.of(),
        _ -> op.moveBefore(Vector.yieldOp(builder, op.allResults())));
    return masking;
  }

  /**
   * The result of an op that was just built, under a mask that was built before, if there is one.
   */
  public static Value masked(Builder builder, Value result, @Nullable Value mask) {
    return maskOperation(builder, requireNonNull(result.definingOp()), mask, null).resultAt(0);
  }

  /**
   * Transposes a vector whose dimensions have these labels, so that they stand in another order.
   */
  public static Value reorder(
      Builder builder, Value vector, List<Integer> labels, List<Integer> order) {
    return labels.equals(order)
        ? vector
        : transpose(builder, vector, order.stream().mapToLong(labels::indexOf).toArray());
  }

  /** Prints a scalar or a vector on a line. */
  public static PrintOp print(Builder builder, Value source) {
    return print(builder, source, PrintPunctuation.NEWLINE, null);
  }

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return Arith.constantOrPoison(builder, constant, type);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
