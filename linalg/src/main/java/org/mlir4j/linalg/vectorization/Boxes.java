package org.mlir4j.linalg.vectorization;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;

/**
 * Moves whole tensors and memrefs to and from vectors that may be larger.
 *
 * @param masks whether spare lanes are masked, rather than left to the transfer's bounds check
 */
record Boxes(Builder builder, boolean masks) {
  /** Whether a vector can hold this type, or its elements. */
  static boolean canHold(Type type) {
    Type element = StructuredOp.elementOf(type);
    return element.isIntegerOrIndex() || element instanceof FloatType;
  }

  static List<Value> origin(Builder builder, Value base) {
    return Collections.nCopies(typeOf(base).rank(), Arith.constantIndex(builder, 0));
  }

  static ShapedType typeOf(Value base) {
    return (ShapedType) base.type();
  }

  /** Spare lanes hold the padding, or else poison. */
  Value read(Value base, List<Extent> lanes, @Nullable Value padding) {
    Type element = typeOf(base).elementType();
    Value spare = padding != null ? padding : Ub.poison(builder, element);
    Value mask = mask(base, lanes);
    Value vector =
        Vector.transferRead(
            builder,
            Extent.vector(element, lanes),
            base,
            origin(builder, base),
            AffineMap.identity(lanes.size()),
            spare,
            inBounds(base, lanes));
    return Vector.masked(builder, vector, mask);
  }

  /** Returns the new tensor, or nothing for a memref. */
  List<Value> write(Value vector, Value base) {
    List<Extent> lanes = Extent.of(vector.type());
    Value mask = mask(base, lanes);
    Operation write =
        Vector.transferWrite(
            builder,
            vector,
            base,
            origin(builder, base),
            AffineMap.identity(lanes.size()),
            inBounds(base, lanes));
    return Vector.maskOperation(builder, write, mask, null).allResults();
  }

  /**
   * The mask of the lanes that lie inside the last dimensions of the base, or null if none is
   * needed.
   */
  @Nullable Value mask(Value base, List<Extent> lanes) {
    int rank = typeOf(base).rank();
    int first = rank - lanes.size();
    if (!masks || VectorOptions.fixed(typeOf(base).shape()).subList(first, rank).equals(lanes)) {
      return null;
    }
    List<FoldResult> sizes =
        IntStream.range(first, rank).mapToObj(i -> measure(builder, base, i)).toList();
    return Vector.createMask(
        builder, Extent.vector(builder.context().i1(), lanes), MixedValues.values(builder, sizes));
  }

  /** A static size, or a dim op. */
  static FoldResult measure(Builder builder, Value base, int dimension) {
    if (!typeOf(base).isDynamic(dimension)) {
      return MixedValues.index(builder.context(), typeOf(base).size(dimension));
    }
    return Linalg.dim(builder, base, Arith.constantIndex(builder, dimension));
  }

  private List<Boolean> inBounds(Value base, List<Extent> lanes) {
    return IntStream.range(0, lanes.size())
        .mapToObj(i -> masks || lanes.get(i).equals(new Extent(typeOf(base).size(i), false)))
        .toList();
  }
}
