package org.mlir4j.linalg.schedule.nest;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.linalg.StructuredOp;

/** An indexing map that only adds multiples of loop indices, as numbers. */
public final class Subscripts {
  private final long[] offsets;

  /** By loop, and then by dimension of the operand. */
  private final long[][] factors;

  private Subscripts(AffineMap map) {
    offsets = requireNonNull(map.evaluate(new long[map.dimCount()]));
    factors = new long[map.dimCount()][];
    for (int loop = 0; loop < factors.length; loop++) {
      long[] unit = new long[factors.length];
      unit[loop] = 1;
      long[] moved = requireNonNull(map.evaluate(unit));
      Arrays.setAll(moved, d -> moved[d] - offsets[d]);
      factors[loop] = moved;
    }
  }

  /** Those of each operand; null unless all maps are such. */
  public static @Nullable List<Subscripts> of(StructuredOp op) {
    return op.indexingMaps().stream()
            .allMatch(map ->
                map.symbolCount() == 0
                    && map.results().stream()
                        .flatMap(result -> result.summands().stream())
                        .allMatch(Subscripts::isTerm))
        ? op.indexingMaps().stream().map(Subscripts::new).toList()
        : null;
  }

  private static boolean isTerm(AffineExpr term) {
    return term instanceof AffineExpr.Binary product
        ? product.kind() == AffineExpr.Kind.MUL
            && product.lhs() instanceof AffineExpr.Dim
            && product.rhs() instanceof AffineExpr.Constant constant
            && constant.value() > 0
        : !(term instanceof AffineExpr.Constant constant) || constant.value() >= 0;
  }

  /** How many dimensions the operand has. */
  public int rank() {
    return offsets.length;
  }

  /** Whether a loop moves along any dimension. */
  public boolean uses(int loop) {
    return dimensionOf(loop) >= 0;
  }

  /** The first dimension that a loop moves along, or -1. */
  public int dimensionOf(int loop) {
    return IntStream.range(0, rank()).filter(d -> factors[loop][d] != 0).findFirst().orElse(-1);
  }

  /** Whether a loop steps to the next element of the last dimension, and along no other. */
  public boolean runsAlong(int loop) {
    return rank() > 0 && dimensionOf(loop) == rank() - 1 && factors[loop][rank() - 1] == 1;
  }

  /** The subscripts at these indices of the loops. Those that it does not use may be missing. */
  public List<Index> at(Builder builder, IntFunction<Index> loops) {
    return IntStream.range(0, rank())
        .mapToObj(d ->
            IntStream.range(0, factors.length)
                .filter(loop -> factors[loop][d] != 0)
                .mapToObj(loop -> loops.apply(loop).times(factors[loop][d]))
                .reduce(Index.of(builder, offsets[d]), Index::plus))
        .toList();
  }

  /** How far a step of a loop moves in memory that has these strides. */
  public Index stride(Builder builder, int loop, List<Index> strides) {
    return IntStream.range(0, rank())
        .mapToObj(d -> strides.get(d).times(factors[loop][d]))
        .reduce(Index.of(builder, 0), Index::plus);
  }
}
