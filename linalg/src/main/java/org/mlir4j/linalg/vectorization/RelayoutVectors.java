package org.mlir4j.linalg.vectorization;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.PackOp;
import org.mlir4j.linalg.RelayoutOp;
import org.mlir4j.rewrite.Rewriter;

/**
 * pack(x) → write(transpose(shape_cast(read(x)))), and unpack(x) →
 * write(shape_cast(transpose(read(x)))).
 */
record RelayoutVectors(RelayoutOp op) implements Vectorizable {
  @Override
  public @Nullable String obstacle(VectorOptions options) {
    if (!Boxes.canHold(op.packedType())) {
      return "a vector cannot hold its elements";
    }
    String misfit = options.misfit(op.packedType().shape());
    if (misfit != null) {
      return misfit;
    }
    List<Extent> lanes = options.lanesFor(op.packedType().shape());
    long[] tiles = op.staticInnerTiles();
    for (int i = 0; i < tiles.length; i++) {
      Extent given = lanes.get(op.unpackedType().rank() + i);
      Long tile = op.tiles().get(i).constantLong();
      if (tile != null && !given.equals(new Extent(tile, false))) {
        return "the vector size of a tile must be its size, " + tile;
      }
    }
    return groups().stream()
            .anyMatch(group -> group.stream().filter(i -> lanes.get(i).scalable()).count() > 1)
        ? "both a tile and the number of tiles are scalable"
        : null;
  }

  @Override
  public List<Value> vectorize(Rewriter rewriter, VectorOptions options) {
    Type element = op.packedType().elementType();
    List<Extent> packed = options.lanesFor(op.packedType().shape());
    List<Extent> whole =
        groups().stream()
            .map(group -> Extent.product(group.stream().map(packed::get).toList()))
            .toList();
    List<Integer> order = groups().stream().flatMap(List::stream).toList();
    Boxes boxes = new Boxes(rewriter, !options.sizes().isEmpty());
    if (op instanceof PackOp pack) {
      Value split =
          Vector.shapeCast(
              rewriter,
              Extent.vector(element, order.stream().map(packed::get).toList()),
              boxes.read(op.source(), whole, pack.paddingValue()));
      return boxes.write(
          Vector.transpose(
              rewriter,
              split,
              IntStream.range(0, order.size()).mapToLong(order::indexOf).toArray()),
          op.dest());
    }
    Value split =
        Vector.transpose(
            rewriter,
            boxes.read(op.source(), packed, null),
            order.stream().mapToLong(Integer::longValue).toArray());
    return boxes.write(Vector.shapeCast(rewriter, Extent.vector(element, whole), split), op.dest());
  }

  /** For each unpacked dimension, the packed ones that it is split into. */
  private List<List<Integer>> groups() {
    List<Long> packed =
        LongStream.concat(Arrays.stream(op.outerOrder()), Arrays.stream(op.innerDimsPos()))
            .boxed()
            .toList();
    return LongStream.range(0, op.unpackedType().rank())
        .mapToObj(dimension ->
            IntStream.range(0, packed.size())
                .filter(i -> packed.get(i) == dimension)
                .boxed()
                .toList())
        .toList();
  }
}
