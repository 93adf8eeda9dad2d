package org.mlir4j.linalg.tiling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.FillOp;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.LoopSizes;
import org.mlir4j.linalg.ReduceOp;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.tiling.TileLoops.Update;
import org.mlir4j.rewrite.Rewriter;

/**
 * Tiles reductions so that the lanes of a tile are independent: each keeps a partial result, and
 * those are combined after the loops. This reorders floating-point sums.
 */
public final class ReductionTiling {
  /**
   * What an op became: for each result a fill and a reduction, and between them the loops around
   * one op.
   */
  public record Tiled(
      List<FillOp> fills, GenericOp partial, List<ReduceOp> merges, List<Operation> loops) {}

  private final Rewriter rewriter;
  private final StructuredOp op;
  private final List<Integer> split;

  private ReductionTiling(Rewriter rewriter, StructuredOp op, List<Integer> split) {
    this.rewriter = rewriter;
    this.op = op;
    this.split = split;
  }

  /**
   * op → reduce(loops { op with the split loops made parallel }, starting from neutral values)
   *
   * @param split the reduction loops that get partial results; all of them if it is empty
   * @throws MlirException as {@link Tiling} does
   */
  public static Tiled tile(
      Rewriter rewriter, StructuredOp op, List<FoldResult> sizes, List<Integer> split) {
    List<Integer> reductions =
        IntStream.range(0, op.loopCount())
            .filter(loop -> op.iteratorTypes().get(loop) == IteratorType.REDUCTION)
            .boxed()
            .toList();
    if (!op.hasTensorSemantics() || reductions.isEmpty()) {
      throw op.error("it is no reduction on tensors");
    }
    if (!reductions.containsAll(split) || Set.copyOf(split).size() < split.size()) {
      throw op.error("%s are not different ones among its reduction loops %s", split, reductions);
    }
    LoopSizes.requireAgreement(op);
    rewriter.insertBefore(op).locateAt(op);
    return new ReductionTiling(rewriter, op, split.isEmpty() ? reductions : split).tile(sizes);
  }

  private Tiled tile(List<FoldResult> sizes) {
    StructuredTiles whole = new StructuredTiles(op);
    List<Combiner> combiners =
        IntStream.range(0, op.resultCount()).mapToObj(this::combiner).toList();
    List<FoldResult> ranges = whole.ranges(rewriter);
    TileLoops nest =
        new TileLoops(
            rewriter, whole, new TileOptions(TileOptions.Kind.FOR, sizes, List.of()), ranges);
    if (nest.isEmpty()) {
      throw op.error("every tile size is 0");
    }
    List<FillOp> fills = new ArrayList<>();
    for (Combiner combiner : combiners) {
      Type element = combiner.contribution().type();
      Value empty =
          Tensor.empty(
              rewriter,
              partialLoops(fills.size()).stream()
                  .map(loop -> split.contains(loop) ? nest.fullSize(loop) : ranges.get(loop))
                  .toList(),
              element);
      fills.add(Linalg.fill(rewriter, combiner.kind().identity(rewriter, element), empty));
    }
    List<GenericOp> partial = new ArrayList<>();
    List<Operation> loops =
        nest.build(
            fills.stream().<Value>map(fill -> fill.resultAt(0)).toList(),
            (tile, carried) -> {
              partial.add(partial(whole, tile, carried));
              return IntStream.range(0, carried.size())
                  .mapToObj(i -> new Update(partial.getFirst().resultAt(i), partialSlice(i, tile)))
                  .toList();
            });
    List<ReduceOp> merges =
        IntStream.range(0, op.resultCount())
            .mapToObj(i -> merge(i, loops.getFirst().resultAt(i), combiners.get(i)))
            .toList();
    rewriter.replace(op, merges.stream().map(merge -> merge.resultAt(0)).toList());
    return new Tiled(fills, partial.getFirst(), merges, loops);
  }

  /** The one op that combines a result so far with something that does not depend on any. */
  private Combiner combiner(int result) {
    Combiner combiner = Combiner.of(op, result);
    if (combiner == null
        || !op.initMap(result).isProjectedPermutation()
        || split.stream().anyMatch(op.initMap(result)::usesDim)) {
      throw op.error("result #%s is not reduced by one op that has a neutral value", result);
    }
    return combiner;
  }

  /** The loop behind each dimension of the partial results. */
  private List<Integer> partialLoops(int result) {
    return Stream.concat(
            Arrays.stream(new StructuredTiles(op).outputLoops(result)).boxed(), split.stream())
        .toList();
  }

  private Slice partialSlice(int result, Tile tile) {
    List<Integer> loops = partialLoops(result);
    return Slice.contiguous(
        op.context(),
        loops.stream()
            .map(loop ->
                split.contains(loop) ? Indices.constant(rewriter, 0) : tile.offsets().get(loop))
            .toList(),
        loops.stream().map(tile.sizes()::get).toList());
  }

  private GenericOp partial(StructuredTiles whole, Tile tile, List<Value> carried) {
    List<Value> inputs = whole.parts(rewriter, tile, op.inputs().size());
    List<AffineMap> maps = new ArrayList<>(op.indexingMaps().subList(0, inputs.size()));
    List<Value> inits = new ArrayList<>();
    for (int i = 0; i < carried.size(); i++) {
      maps.add(
          AffineMap.projection(
              op.loopCount(), partialLoops(i).stream().mapToInt(Integer::intValue).toArray()));
      inits.add(Indices.part(rewriter, carried.get(i), partialSlice(i, tile)));
    }
    List<IteratorType> types = new ArrayList<>(op.iteratorTypes());
    split.forEach(loop -> types.set(loop, IteratorType.PARALLEL));
    GenericOp partial = Linalg.generic(rewriter, inputs, inits, maps, types);
    new Cloner().cloneInto(op.region(), partial.region(), null);
    StructuredTiles.shiftIndices(rewriter, partial, tile);
    return partial;
  }

  private ReduceOp merge(int result, Value partial, Combiner combiner) {
    int rank = op.initMap(result).resultCount();
    return Linalg.reduce(
        rewriter,
        List.of(partial),
        List.of(op.initOf(result)),
        LongStream.range(rank, rank + (long) split.size()).toArray(),
        (body, elements) -> List.of(combiner.combine(body, elements.get(0), elements.get(1))));
  }
}
