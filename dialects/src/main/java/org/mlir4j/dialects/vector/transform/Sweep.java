package org.mlir4j.dialects.vector.transform;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;

/**
 * Writes the code for each place in a shape.
 *
 * @param looped whether to write it once, in loops. A scalable dimension always gets a loop.
 */
record Sweep(Builder builder, boolean looped) {
  /** Takes a position and the values so far, and gives the next values. */
  interface Step extends BiFunction<List<FoldResult>, List<Value>, List<Value>> {}

  /** The sweep that writes out no more than a number of places in a shape. */
  static Sweep of(Builder builder, List<Extent> shape, long unrollLimit) {
    return new Sweep(
        builder, Parts.count(shape.stream().mapToLong(Extent::size).toArray()) > unrollLimit);
  }

  Value carry(List<Extent> shape, Value first, BiFunction<List<FoldResult>, Value, Value> step) {
    return over(
            shape,
            List.of(first),
            (position, values) -> List.of(step.apply(position, values.getFirst())))
        .getFirst();
  }

  List<Value> over(List<Extent> shape, List<Value> first, Step step) {
    return from(List.of(), shape, first, step);
  }

  private List<Value> from(
      List<FoldResult> outer, List<Extent> shape, List<Value> first, Step step) {
    if (outer.size() == shape.size()) {
      return step.apply(outer, first);
    }
    Extent extent = shape.get(outer.size());
    if (extent.scalable() || (looped && extent.size() > 1)) {
      return loop(
          builder,
          extent,
          first,
          (index, values) -> from(Joined.endingWith(outer, index), shape, values, step));
    }
    List<Value> values = first;
    for (long[] index : Parts.positions(extent.size())) {
      values =
          from(
              Joined.endingWith(outer, MixedValues.index(builder.context(), index[0])),
              shape,
              values,
              step);
    }
    return values;
  }

  /** One loop along a dimension. */
  static List<Value> loop(
      Builder builder,
      Extent extent,
      List<Value> first,
      BiFunction<Value, List<Value>, List<Value>> step) {
    return Scf.forLoop(
        builder,
        Arith.constantIndex(builder, 0),
        Parts.length(builder, extent),
        Arith.constantIndex(builder, 1),
        first,
        (_, index, values) -> step.apply(index, values));
  }

  /** The values of some code, or where a condition fails, other values. */
  static List<Value> when(
      Builder builder,
      @Nullable Value condition,
      Supplier<List<Value>> code,
      Supplier<List<Value>> otherwise) {
    return condition == null
        ? code.get()
        : Scf.ifThenElse(builder, condition, _ -> code.get(), _ -> otherwise.get());
  }
}
