package org.mlir4j.dialects.vector.transform;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Where a transfer goes, apart from any op.
 *
 * @param along for each dimension of the vector, that of the base; -1 if it repeats one element
 * @param mask has a dimension for each that is not repeated, in the order of the base's
 */
record Transfer(
    Value base,
    List<Value> indices,
    VectorType type,
    List<Integer> along,
    List<Boolean> inBounds,
    @Nullable Value mask) {
  static Transfer of(TransferOp op) {
    return new Transfer(
        op.base(),
        List.copyOf(op.indices()),
        op.vectorType(),
        IntStream.range(0, op.transferRank()).mapToObj(op::baseDimension).toList(),
        op.inBounds(),
        op.mask());
  }

  Transfer withMask(@Nullable Value other) {
    return new Transfer(base, indices, type, along, inBounds, other);
  }

  Transfer at(Value otherBase, List<Value> otherIndices) {
    return new Transfer(otherBase, otherIndices, type, along, inBounds, mask);
  }

  /** The transfer of only these dimensions of the vector, in this order. */
  Transfer select(List<Integer> dimensions) {
    List<Extent> extents = Extent.of(type);
    List<Extent> chosen = new ArrayList<>(dimensions.stream().map(extents::get).toList());
    chosen.addAll(extents.subList(along.size(), extents.size()));
    return new Transfer(
        base,
        indices,
        Extent.vector(type.elementType(), chosen),
        dimensions.stream().map(along::get).toList(),
        dimensions.stream().map(inBounds::get).toList(),
        mask);
  }

  /** The dimensions of the vector that are not repeated, in the order of the base's. */
  List<Integer> storedOrder() {
    return Parts.range(along.size()).stream()
        .filter(each -> along.get(each) >= 0)
        .sorted(Comparator.comparing(along::get))
        .toList();
  }

  /** These dimensions of the vector, and then those that the base's elements have. */
  List<Integer> withElementDimensions(List<Integer> dimensions) {
    return Stream.concat(dimensions.stream(), IntStream.range(along.size(), type.rank()).boxed())
        .toList();
  }

  /** Gives the shape of the vector to one whose dimensions are in {@link #storedOrder}. */
  Value spread(Builder builder, Value stored) {
    List<Integer> order = withElementDimensions(storedOrder());
    Value source =
        order.isEmpty() && Vector.rankOf(stored.type()) > 0
            ? Vector.extract(builder, stored, 0)
            : stored;
    return Parts.spread(
        builder,
        source,
        order,
        type.withElementType(stored.type().elementOrSelf()),
        Parts.range(type.rank()));
  }

  /** Whether the vector runs along the last dimensions of the base, where it does not repeat. */
  boolean isMinor() {
    int skipped = indices.size() - along.size();
    return IntStream.range(0, along.size())
        .allMatch(i -> along.get(i) < 0 || along.get(i) == skipped + i);
  }

  /** Whether the base is a memref whose last dimension, if it has one, has stride 1. */
  boolean hasUnitStride() {
    return hasUnitStride(base);
  }

  static boolean hasUnitStride(Value base) {
    return base.type() instanceof MemRefType memref && MemRef.hasUnitStride(memref);
  }

  /** The size of the base along a dimension of the vector. */
  Value limit(Rewriter rewriter, int dimension) {
    Value number = Arith.constantIndex(rewriter, along.get(dimension));
    return rewriter.fold(
        base.type() instanceof TensorType
            ? Tensor.dim(rewriter, base, number)
            : MemRef.dim(rewriter, base, number));
  }

  Value read(Builder builder, Value padding) {
    return Vector.transferRead(builder, type, base, indices, map(), padding, mask, inBounds);
  }

  /** Gives the new tensor, or nothing for a memref. */
  List<Value> write(Builder builder, Value vector) {
    return Vector.transferWrite(builder, vector, base, indices, map(), mask, inBounds).allResults();
  }

  /** Reads with the padding of an op, or writes its vector. */
  List<Value> moveAs(Builder builder, TransferOp op) {
    return op instanceof TransferReadOp read
        ? List.of(read(builder, read.padding()))
        : write(builder, op.vector());
  }

  private AffineMap map() {
    return AffineMap.of(
        indices.size(),
        0,
        along.stream()
            .<AffineExpr>map(each -> each < 0 ? AffineExpr.constant(0) : AffineExpr.dim(each))
            .toList());
  }
}
