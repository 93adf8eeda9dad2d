package org.mlir4j.linalg.vectorization;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/**
 * The loops of a structured op as the dimensions of vectors, and the masks of the lanes that are
 * iterations.
 */
final class Lanes {
  private final Rewriter rewriter;
  private final List<Extent> extents;
  private final long[] ranges;
  private final boolean exact;
  private final List<FoldResult> sizes;
  private final Map<List<Integer>, Value> masks = new HashMap<>();

  Lanes(Rewriter rewriter, StructuredOp op, VectorOptions options) {
    this.rewriter = rewriter;
    ranges = op.staticLoopRanges();
    extents = options.lanesFor(ranges);
    exact = options.has(VectorOptions.Choice.EXACT_SIZES);
    sizes = all().stream().map(loop -> measure(op, loop)).toList();
  }

  /** An operand that has no constant index is measured if there is one. */
  private FoldResult measure(StructuredOp op, int loop) {
    int operand =
        IntStream.range(0, op.operandCount())
            .filter(
                i -> op.indexingMap(i).isProjectedPermutation() && op.indexingMap(i).usesDim(loop))
            .findFirst()
            .orElse(op.rangeSources().get(loop).operand());
    return Boxes.measure(
        rewriter,
        op.operandAt(operand),
        op.indexingMap(operand).results().indexOf(AffineExpr.dim(loop)));
  }

  /** The loops that index the dimensions of an operand, in the order of those. */
  static List<Integer> loopsOf(AffineMap map) {
    return IntStream.range(0, map.resultCount())
        .map(map::dimPosition)
        .filter(loop -> loop >= 0)
        .boxed()
        .toList();
  }

  List<Integer> all() {
    return IntStream.range(0, ranges.length).boxed().toList();
  }

  List<Extent> extents(List<Integer> loops) {
    return loops.stream().map(extents::get).toList();
  }

  VectorType type(Type element) {
    return Extent.vector(element, extents);
  }

  VectorType type(Type element, List<Integer> loops) {
    return Extent.vector(element, extents(loops));
  }

  boolean runsOnce(int loop) {
    return ranges[loop] == 1;
  }

  /** Whether dynamic sizes are promised to fill their lanes. */
  boolean isExact() {
    return exact;
  }

  /** The mask for these loops, or null if every lane is an iteration. */
  @Nullable Value mask(List<Integer> loops) {
    if (loops.stream()
        .allMatch(loop ->
            ranges[loop] == ShapedType.DYNAMIC
                ? exact
                : extents.get(loop).equals(new Extent(ranges[loop], false)))) {
      return null;
    }
    return masks.computeIfAbsent(
        loops,
        _ ->
            Vector.createMask(
                rewriter,
                type(rewriter.context().i1(), loops),
                MixedValues.values(rewriter, loops.stream().map(sizes::get).toList())));
  }

  Value broadcast(Value value, VectorType shape) {
    VectorType type = shape.withElementType(value.type().elementOrSelf());
    return type == value.type() ? value : rewriter.fold(Vector.broadcast(rewriter, type, value));
  }

  /** The value in a lane for each iteration. */
  Value spread(Value value) {
    return broadcast(value, type(value.type().elementOrSelf()));
  }

  /** The index of a loop in each lane; for the last loop, one row of them. */
  Value index(int loop) {
    Type index = rewriter.context().index();
    Value steps = Vector.step(rewriter, type(index, List.of(loop)));
    if (loop == ranges.length - 1) {
      return steps;
    }
    List<Integer> order = new ArrayList<>(all());
    Collections.swap(order, loop, ranges.length - 1);
    return Vector.transpose(
        rewriter,
        Vector.broadcast(rewriter, type(index, order), steps),
        order.stream().mapToLong(Integer::longValue).toArray());
  }
}
