package org.mlir4j.linalg.vectorization;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.ContractionDimensions;
import org.mlir4j.linalg.LoopSizes;
import org.mlir4j.linalg.Scalars;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/** generic(x, y) → write(body(read(x), read(y)), y), with a lane for each iteration. */
record StructuredVectors(StructuredOp op) implements Vectorizable {
  @Override
  public @Nullable String obstacle(VectorOptions options) {
    if (!op.allOperands().stream().allMatch(operand -> Boxes.canHold(operand.type()))) {
      return "a vector cannot hold the elements of an operand";
    }
    if (op.inits().stream().anyMatch(init -> StructuredOp.isScalar(init.type()))) {
      return "an init is a scalar";
    }
    for (int init = 0; init < op.inits().size(); init++) {
      if (Lanes.loopsOf(op.initMap(init)).size() < op.loopCount()
          && Combiner.of(op, init) == null) {
        return "iterations share elements of init #"
            + init
            + ", but do not reduce into them with one associative op";
      }
    }
    if (!LoopSizes.agree(op)) {
      return "its sizes contradict each other";
    }
    long[] ranges = op.staticLoopRanges();
    String misfit = options.misfit(ranges);
    if (misfit == null && options.sizes().isEmpty() && op.hasDynamicShape()) {
      return "it has a dynamic size, and no vector sizes are given";
    }
    return misfit != null ? misfit : BodyVectors.obstacle(op, options);
  }

  @Override
  public List<Value> vectorize(Rewriter rewriter, VectorOptions options) {
    Lanes lanes = new Lanes(rewriter, op, options);
    if (options.has(VectorOptions.Choice.CONTRACT) && isPlainContraction()) {
      return contract(rewriter, lanes);
    }
    List<Value> elements =
        IntStream.range(0, op.operandCount()).mapToObj(i -> read(rewriter, lanes, i)).toList();
    List<Value> yielded = new BodyVectors(rewriter, op, lanes).build(elements);
    List<Value> results = new ArrayList<>();
    for (int init = 0; init < yielded.size(); init++) {
      results.addAll(write(rewriter, lanes, init, yielded.get(init)));
    }
    return results;
  }

  /** An input has a dimension for each loop; an init only for those that index it. */
  private Value read(Rewriter rewriter, Lanes lanes, int operand) {
    Value base = op.operandAt(operand);
    if (StructuredOp.isScalar(base.type())) {
      return base;
    }
    List<Integer> indexing = Lanes.loopsOf(op.indexingMap(operand));
    List<Integer> loops =
        operand < op.inputs().size() ? lanes.all() : indexing.stream().sorted().toList();
    AffineMap map = transferMap(op.indexingMap(operand), loops);
    Type element = StructuredOp.elementOf(base.type());
    Value padding = Ub.poison(rewriter, element);
    Value mask = lanes.mask(indexing);
    Value vector =
        Vector.masked(
            rewriter,
            Vector.transferRead(
                rewriter,
                lanes.type(element, loops),
                base,
                Boxes.origin(rewriter, base),
                map,
                padding,
                inBounds(lanes, base, map, mask)),
            mask);
    return loops.isEmpty() ? Vector.extract(rewriter, vector, new long[0]) : vector;
  }

  private List<Value> write(Rewriter rewriter, Lanes lanes, int init, Value value) {
    Value base = op.inits().get(init);
    List<Integer> indexing = Lanes.loopsOf(op.initMap(init));
    List<Integer> loops = indexing.stream().sorted().toList();
    AffineMap map = transferMap(op.initMap(init), loops);
    VectorType type = lanes.type(StructuredOp.elementOf(base.type()), loops);
    Value vector =
        loops.isEmpty() ? Vector.broadcast(rewriter, type, value) : lanes.broadcast(value, type);
    Value mask = lanes.mask(indexing);
    Operation write =
        Vector.transferWrite(
            rewriter,
            vector,
            base,
            Boxes.origin(rewriter, base),
            map,
            inBounds(lanes, base, map, mask));
    return Vector.maskOperation(rewriter, write, mask, null).allResults();
  }

  /** For each loop, the dimension that it indexes, or 0. */
  private static AffineMap transferMap(AffineMap indexing, List<Integer> loops) {
    return AffineMap.of(
        indexing.resultCount(),
        0,
        loops.stream()
            .map(loop -> indexing.results().indexOf(AffineExpr.dim(loop)))
            .map(dimension -> dimension < 0 ? AffineExpr.constant(0) : AffineExpr.dim(dimension))
            .toList());
  }

  private static List<Boolean> inBounds(
      Lanes lanes, Value base, AffineMap map, @Nullable Value mask) {
    return IntStream.range(0, map.resultCount())
        .map(map::dimPosition)
        .mapToObj(dimension ->
            mask != null
                || (lanes.isExact() && dimension >= 0 && Boxes.typeOf(base).isDynamic(dimension)))
        .toList();
  }

  /** Whether {@code vector.contract} has its loops, and converts its factors as it does. */
  private boolean isPlainContraction() {
    return ContractionDimensions.isContraction(op)
        && Combiner.of(op, 0) != null
        && op.inputs().stream().allMatch(input -> StructuredOp.rankOf(input.type()) > 0)
        && op.matchingArgument(0).type() == op.matchingArgument(1).type()
        && op.body().ops().stream()
            .allMatch(each ->
                each.operandCount() == 2 || each == op.body().terminator() || Sinking.widens(each))
        && IntStream.range(0, op.loopCount())
            .allMatch(
                loop -> op.indexingMaps().stream().filter(map -> map.usesDim(loop)).count() > 1)
        && Lanes.loopsOf(op.initMap(0)).size() < op.loopCount();
  }

  /** matmul(a, b, c) → write(contract(read(a), read(b), read(c)), c) */
  private List<Value> contract(Rewriter rewriter, Lanes lanes) {
    Boxes boxes = new Boxes(rewriter, true);
    List<Value> vectors =
        IntStream.range(0, 3)
            .mapToObj(i ->
                boxes.read(
                    op.operandAt(i),
                    lanes.extents(Lanes.loopsOf(op.indexingMap(i))),
                    Scalars.zero(rewriter, op.matchingArgument(i).type())))
            .toList();
    boolean scalar = op.initMap(0).resultCount() == 0;
    Value start = scalar ? Vector.extract(rewriter, vectors.get(2), new long[0]) : vectors.get(2);
    Value mask = lanes.mask(lanes.all());
    Value sum =
        Vector.masked(
            rewriter,
            contraction(
                rewriter,
                vectors.get(0),
                vectors.get(1),
                start,
                op.indexingMaps(),
                requireNonNull(Combiner.of(op, 0))),
            mask);
    return boxes.write(
        scalar ? Vector.broadcast(rewriter, vectors.get(2).type(), sum) : sum, op.operandAt(2));
  }

  /** The contraction that reduces the loops which the last map leaves out. */
  static Value contraction(
      Builder builder, Value lhs, Value rhs, Value start, List<AffineMap> maps, Combiner combiner) {
    return Vector.contract(
        builder,
        lhs,
        rhs,
        start,
        maps,
        IntStream.range(0, maps.getLast().dimCount())
            .mapToObj(loop ->
                maps.getLast().usesDim(loop)
                    ? org.mlir4j.dialects.vector.IteratorType.PARALLEL
                    : org.mlir4j.dialects.vector.IteratorType.REDUCTION)
            .toList(),
        requireNonNull(CombiningKind.of(combiner.kind())));
  }
}
