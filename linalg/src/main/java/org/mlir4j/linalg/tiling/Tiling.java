package org.mlir4j.linalg.tiling;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.LoopSizes;
import org.mlir4j.linalg.ReifiesSizes;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.tiling.TileLoops.Update;
import org.mlir4j.rewrite.Rewriter;

/**
 * Replaces an op with loops over its tiles.
 *
 * {@snippet :
 * Tiling.Tiled tiled = Tiling.tile(rewriter, matmul, TileOptions.of(context, TileOptions.Kind.FOR, 32, 32, 8));
 * }
 *
 * <p>What cannot be done without changing the result is refused with an {@link MlirException}. By
 * then only unused ops have been added. Unused ops are also left on success, for canonicalization
 * to erase.
 */
public final class Tiling {
  private Tiling() {}

  /**
   * What an op became.
   *
   * @param loops outermost first; none if every size is 0
   * @param separated the results of which each iteration updates a slice of its own, all slices
   *     together being the whole
   */
  public record Tiled(TiledOp tile, List<Operation> loops, Set<Integer> separated) {}

  /** op → loops { insert(op(slices of its operands)) } */
  public static Tiled tile(Rewriter rewriter, Operation op, TileOptions options) {
    Tileable whole = tileable(op);
    if (op instanceof StructuredOp structured) {
      LoopSizes.requireAgreement(structured);
    }
    rewriter.insertBefore(op).locateAt(op);
    TileLoops nest = new TileLoops(rewriter, whole, options, whole.ranges(rewriter));
    if (nest.isEmpty()) {
      return new Tiled(new TiledOp(op, List.of()), List.of(), Set.of());
    }
    List<TiledOp> tiles = new ArrayList<>();
    List<Operation> loops =
        nest.build(
            destinations(rewriter, whole),
            (tile, carried) -> {
              tiles.add(startingFrom(op, carried, copy -> copy.tile(rewriter, tile)));
              return IntStream.range(0, op.resultCount())
                  .mapToObj(i ->
                      new Update(
                          tiles.getFirst().values().get(i), whole.resultSlice(rewriter, i, tile)))
                  .toList();
            });
    Set<Integer> separated =
        IntStream.range(0, op.resultCount())
            .filter(
                result -> nest.cutLoops().stream().allMatch(loop -> whole.separates(loop, result)))
            .boxed()
            .collect(Collectors.toSet());
    rewriter.replace(op, loops.getFirst());
    return new Tiled(tiles.getFirst(), loops, separated);
  }

  static Tileable tileable(Operation op) {
    Tileable tileable = Tileable.of(op);
    if (tileable == null) {
      throw op.error("it cannot be tiled");
    }
    return tileable;
  }

  /**
   * Does something with a copy of an op whose results start from other tensors, if they start from
   * any.
   */
  static <T> T startingFrom(Operation op, List<Value> inits, Function<Tileable, T> action) {
    Tileable copy = tileable(op.deepCopy());
    for (int i = 0; i < Math.min(inits.size(), copy.inits().size()); i++) {
      copy.inits().get(i).set(inits.get(i));
    }
    try {
      return action.apply(copy);
    } finally {
      copy.op().erase();
    }
  }

  /** The tensor that each result starts from, which is a new one if the op has none. */
  static List<Value> destinations(Builder builder, Tileable op) {
    return IntStream.range(0, op.op().resultCount())
        .mapToObj(i ->
            op.inits().isEmpty()
                ? Tensor.castTo(
                    builder,
                    op.op().resultAt(i).type(),
                    Tensor.empty(
                        builder,
                        op.op().as(ReifiesSizes.class).resultSizes(builder, i),
                        op.op().resultAt(i).type().elementOrSelf()))
                : op.inits().get(i).value())
        .toList();
  }
}
