package org.mlir4j.linalg.vectorization;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.tensor.ExtractOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.linalg.IndexOp;
import org.mlir4j.linalg.Scalars;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/**
 * Turns a {@code tensor.extract} in the body of a structured op into a read of one element or of a
 * row, or else into a gather.
 */
final class Lookups {
  private final Rewriter rewriter;
  private final StructuredOp op;
  private final Lanes lanes;
  private final Cloner vectors;
  private final Set<Value> varying = new HashSet<>();

  /** The values that grow by 1 from lane to lane of the last loop, and vary in no other. */
  private final Set<Value> counting = new HashSet<>();

  Lookups(Rewriter rewriter, StructuredOp op, Lanes lanes, Cloner vectors) {
    this.rewriter = rewriter;
    this.op = op;
    this.lanes = lanes;
    this.vectors = vectors;
    varying.addAll(op.body().arguments());
    op.body().forEach(this::classify);
  }

  private void classify(Operation each) {
    List<Value> causes = each.allOperands().stream().filter(varying::contains).toList();
    if (each instanceof IndexOp index ? !lanes.runsOnce((int) index.dim()) : !causes.isEmpty()) {
      varying.addAll(each.allResults());
      if (each instanceof IndexOp index
          ? index.dim() == op.loopCount() - 1
          : each instanceof AddIOp && causes.size() == 1 && counting.containsAll(causes)) {
        counting.add(each.resultAt(0));
      }
    }
  }

  Value build(ExtractOp extract) {
    List<Value> indices = extract.indices();
    List<Extent> extents = lanes.extents(lanes.all());
    if (extents.isEmpty()) {
      return Tensor.extract(rewriter, extract.tensor(), vectors.get(indices));
    }
    if (indices.isEmpty()) {
      return element(extract);
    }
    boolean inOneRow =
        extents.stream().filter(extent -> !extent.isUnit()).count() == 1
            && IntStream.range(0, indices.size() - 1)
                .allMatch(i ->
                    Tensor.typeOf(extract.tensor()).size(i) == 1
                        || !varying.contains(indices.get(i)));
    if (inOneRow && !varying.contains(indices.getLast())) {
      return element(extract);
    }
    return inOneRow && counting.contains(indices.getLast()) && !extents.getLast().isUnit()
        ? row(extract)
        : gather(extract);
  }

  private Value element(ExtractOp extract) {
    List<Value> start = firstLane(extract);
    Value padding = Ub.poison(rewriter, extract.result().type());
    Value mask =
        Vector.constantMask(rewriter, VectorType.get(rewriter.context().i1(), 1), new long[] {1});
    return read(extract, start, 0, padding, mask);
  }

  private Value row(ExtractOp extract) {
    List<Value> start = firstLane(extract);
    Value padding = Ub.poison(rewriter, extract.result().type());
    int rank = Math.min(start.size(), op.loopCount());
    return read(
        extract,
        start,
        rank,
        padding,
        lanes.mask(lanes.all().subList(op.loopCount() - rank, op.loopCount())));
  }

  /** Reads along so many last dimensions, and repeats that along the other loops. */
  private Value read(
      ExtractOp extract, List<Value> start, int rank, Value padding, @Nullable Value mask) {
    List<AffineExpr> along =
        new ArrayList<>(Collections.nCopies(op.loopCount() - rank, AffineExpr.constant(0)));
    along.addAll(AffineMap.minorIdentity(start.size(), rank).results());
    return Vector.masked(
        rewriter,
        Vector.transferRead(
            rewriter,
            lanes.type(extract.result().type()),
            extract.tensor(),
            start,
            AffineMap.of(start.size(), 0, along),
            padding,
            Collections.nCopies(along.size(), true)),
        mask);
  }

  private List<Value> firstLane(ExtractOp extract) {
    return vectors.get(extract.indices()).stream()
        .map(index ->
            index.type() instanceof VectorType type
                ? Vector.extract(
                    rewriter,
                    Vector.shapeCast(
                        rewriter,
                        Extent.vector(type.elementType(), List.of(Extent.product(Extent.of(type)))),
                        index),
                    0)
                : index)
        .toList();
  }

  private Value gather(ExtractOp extract) {
    Value tensor = extract.tensor();
    List<Value> indices = vectors.get(extract.indices());
    Value offsets = lanes.spread(indices.getFirst());
    for (int i = 1; i < indices.size(); i++) {
      Value rows =
          Arith.muli(
              rewriter,
              offsets,
              lanes.spread(Tensor.dim(rewriter, tensor, Arith.constantIndex(rewriter, i))));
      offsets = Arith.addi(rewriter, lanes.spread(indices.get(i)), rows);
    }
    Value all = AtomicRMWKind.ANDI.identity(rewriter, lanes.type(rewriter.context().i1()));
    Value zeros = Scalars.zero(rewriter, lanes.type(extract.result().type()));
    Value mask = lanes.mask(lanes.all());
    return Vector.masked(
        rewriter,
        Vector.gather(rewriter, tensor, Boxes.origin(rewriter, tensor), offsets, all, zeros),
        mask);
  }
}
