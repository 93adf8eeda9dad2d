package org.mlir4j.linalg.transform;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.SubViewOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.rewrite.Folding;

/** Takes dimensions of size 1 out of values and puts them back, by slices or by reshapes. */
record RankChange(Builder builder, boolean bySlices) {
  /** A tensor or memref without these dimensions. */
  Value reduce(Value value, BitSet units) {
    if (units.isEmpty()) {
      return value;
    }
    ShapedType type = (ShapedType) value.type();
    ShapedType reduced = without(type, units);
    if (bySlices) {
      Slice whole = Slice.prefix(builder.context(), Linalg.sizes(builder, value));
      return type instanceof TensorType
          ? Tensor.extractSlice(builder, reduced, value, whole)
          : MemRef.subview(
              builder, SubViewOp.typeFor((MemRefType) type, whole, units), value, whole);
    }
    Reassociation groups = groups(type.rank(), units);
    return type instanceof TensorType
        ? Tensor.collapseShape(builder, reduced, value, groups)
        : MemRef.collapseShape(builder, reduced, value, groups);
  }

  /**
   * A tensor with these dimensions added. A slice goes into the given tensor, or else a new one.
   */
  Value restore(Value reduced, BitSet units, @Nullable Value dest) {
    if (units.isEmpty()) {
      return reduced;
    }
    if (bySlices) {
      Value into =
          dest != null
              ? dest
              : Tensor.empty(
                  builder, restoredSizes(reduced, units), Tensor.typeOf(reduced).elementType());
      return Folding.simplify(
          builder,
          Tensor.insertSlice(
              builder,
              reduced,
              into,
              Slice.prefix(builder.context(), Linalg.sizes(builder, into))));
    }
    List<FoldResult> sizes = restoredSizes(reduced, units);
    return Tensor.expandShape(
        builder,
        Tensor.typeOf(reduced).withShape(MixedValues.statics(sizes)),
        reduced,
        groups(sizes.size(), units),
        sizes);
  }

  private List<FoldResult> restoredSizes(Value reduced, BitSet units) {
    List<FoldResult> sizes = Linalg.sizes(builder, reduced);
    units.stream().forEach(i -> sizes.add(i, MixedValues.index(builder.context(), 1)));
    return sizes;
  }

  static ShapedType without(ShapedType type, BitSet units) {
    return type.withShape(
        IntStream.range(0, type.rank()).filter(i -> !units.get(i)).mapToLong(type::size).toArray());
  }

  /** Each dimension that stays, with the dropped ones that follow it. */
  private static Reassociation groups(int rank, BitSet units) {
    int[] lengths = new int[rank - units.cardinality()];
    for (int i = 0, start = 0; i < lengths.length; i++) {
      int end = units.nextClearBit(units.nextClearBit(start) + 1);
      lengths[i] = end - start;
      start = end;
    }
    return Reassociation.ofLengths(lengths);
  }
}
