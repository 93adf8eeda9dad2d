package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.ub.PoisonAttr;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.affine.IntegerSet;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.schema.DialectDef;

/**
 * Loops, conditions and memory accesses whose indices are affine functions, and so can be analysed
 * exactly.
 */
@DialectDef("affine")
public final class Affine extends AffineOps implements Dialect {
  Affine() {}

  /** Fills the body of a loop that carries values. */
  @FunctionalInterface
  public interface LoopBody {
    /** Builds one iteration, and returns the values for the next. */
    List<? extends Value> build(Builder builder, Value index, List<Value> carried);
  }

  /** A loop over the indices from one up to another, by steps of 1. */
  public static AffineForOp forLoop(
      Builder builder, long lower, long upper, BiConsumer<Builder, Value> body) {
    return forLoop(builder, AffineValueMap.of(lower), AffineValueMap.of(upper), 1, body);
  }

  /** A loop between two bounds. */
  public static AffineForOp forLoop(
      Builder builder,
      AffineValueMap lower,
      AffineValueMap upper,
      long step,
      BiConsumer<Builder, Value> body) {
    return forLoop(
        builder,
        lower,
        upper,
        step,
        List.of(),
        (inner, index, carried) -> {
          body.accept(inner, index);
          return carried;
        });
  }

  /** A loop that carries values from each iteration to the next, and gives those of the last. */
  public static AffineForOp forLoop(
      Builder builder,
      AffineValueMap lower,
      AffineValueMap upper,
      long step,
      List<? extends Value> inits,
      LoopBody body) {
    List<Type> types = new ArrayList<>(Value.typesOf(inits));
    AffineForOp loop =
        forOp(
            builder,
            types,
            lower.map(),
            lower.operands(),
            upper.map(),
            upper.operands(),
            step,
            inits);
    types.addFirst(builder.context().index());
    builder.addBlock(
        loop.region(),
        types,
        arguments ->
            yieldOp(
                builder,
                body.build(builder, arguments.getFirst(), arguments.subList(1, arguments.size()))));
    return loop;
  }

  /**
   * A nest of parallel loops. The body is given the indices, and returns a value for each
   * reduction.
   */
  public static AffineParallelOp parallelLoop(
      Builder builder,
      List<AffineValueMap> lowers,
      List<AffineValueMap> uppers,
      List<Long> steps,
      List<AtomicRMWKind> reductions,
      List<? extends Type> resultTypes,
      BiFunction<Builder, List<Value>, List<? extends Value>> body) {
    OpState state =
        builder
            .state("affine.parallel")
            .setProperty("steps", steps)
            .setProperty("reductions", reductions)
            .addResults(resultTypes)
            .addRegions(1);
    AffineParallelOp.addBounds(state, "lowerBounds", lowers);
    AffineParallelOp.addBounds(state, "upperBounds", uppers);
    AffineParallelOp loop = (AffineParallelOp) builder.create(state);
    builder.addBlock(
        loop.region(),
        Collections.nCopies(steps.size(), builder.context().index()),
        indices -> yieldOp(builder, body.apply(builder, indices)));
    return loop;
  }

  /** Runs the body if the operands lie in a set. */
  public static AffineIfOp ifThen(
      Builder builder,
      IntegerSet condition,
      List<? extends Value> operands,
      Consumer<Builder> body) {
    AffineIfOp branch = ifOp(builder, List.of(), condition, operands);
    builder.addBlock(
        branch.thenRegion(),
        List.of(),
        _ -> {
          body.accept(builder);
          yieldOp(builder);
        });
    return branch;
  }

  /**
   * Gives what the first body returns if the operands lie in a set, and otherwise what the second
   * does.
   */
  public static AffineIfOp ifElse(
      Builder builder,
      List<? extends Type> resultTypes,
      IntegerSet condition,
      List<? extends Value> operands,
      Function<Builder, List<? extends Value>> inside,
      Function<Builder, List<? extends Value>> outside) {
    AffineIfOp branch = ifOp(builder, resultTypes, condition, operands);
    builder.addBlock(branch.thenRegion(), List.of(), _ -> yieldOp(builder, inside.apply(builder)));
    builder.addBlock(branch.elseRegion(), List.of(), _ -> yieldOp(builder, outside.apply(builder)));
    return branch;
  }

  /** Reads the element at these indices. */
  public static Value load(Builder builder, Value memref, Value... indices) {
    return load(builder, memref, AffineMap.identity(indices.length), indices);
  }

  /** Writes the element at these indices. */
  public static AffineStoreOp store(Builder builder, Value value, Value memref, Value... indices) {
    return store(builder, value, memref, AffineMap.identity(indices.length), indices);
  }

  /**
   * The one result of a map, with the {@code affine.apply} ops behind its operands taken in. It is
   * a constant or an operand where that is enough, and otherwise the result of one new op.
   */
  public static FoldResult composedApply(
      Builder builder, AffineMap map, List<? extends FoldResult> operands) {
    AffineValueMap composed = withoutConstants(map, operands).composed();
    FoldResult folded = AffineApplyOp.evaluate(builder.context(), composed);
    return folded == null || folded instanceof PoisonAttr ? evaluate(builder, composed) : folded;
  }

  /**
   * The one result of a map: an {@code affine.apply}, or an {@code affine.min} if that could not
   * take its symbols.
   */
  public static Value evaluate(Builder builder, AffineValueMap map) {
    for (Value symbol : map.symbols()) {
      if (Roles.of(symbol) == Role.DIMENSION) {
        return min(builder, map.map(), map.operands());
      }
    }
    return apply(builder, map.map(), map.operands());
  }

  /** The least result of a map: an {@code affine.apply} if it has only one. */
  public static Value least(Builder builder, AffineValueMap map) {
    return map.map().resultCount() == 1
        ? apply(builder, map.map(), map.operands())
        : min(builder, map.map(), map.operands());
  }

  /** As {@link #composedApply}, for the least of a map's results. */
  public static FoldResult composedMin(
      Builder builder, AffineMap map, List<? extends FoldResult> operands) {
    return composedExtreme(builder, map, operands, false);
  }

  /** As {@link #composedApply}, for the greatest of a map's results. */
  public static FoldResult composedMax(
      Builder builder, AffineMap map, List<? extends FoldResult> operands) {
    return composedExtreme(builder, map, operands, true);
  }

  private static FoldResult composedExtreme(
      Builder builder, AffineMap map, List<? extends FoldResult> operands, boolean isMax) {
    AffineValueMap composed = withoutConstants(map, operands).composed();
    Long extreme = AffineMinMaxOp.extreme(composed.map(), isMax);
    if (extreme != null) {
      return IntegerAttr.get(builder.context().index(), extreme);
    }
    if (composed.map().equals(AffineMap.symbolIdentity())) {
      return composed.operands().getFirst();
    }
    return isMax
        ? max(builder, composed.map(), composed.operands())
        : min(builder, composed.map(), composed.operands());
  }

  private static AffineValueMap withoutConstants(
      AffineMap map, List<? extends FoldResult> operands) {
    List<Value> values = new ArrayList<>();
    List<AffineExpr> inputs = new ArrayList<>();
    int dims = 0;
    for (FoldResult operand : operands) {
      if (operand instanceof Value value) {
        inputs.add(
            inputs.size() < map.dimCount()
                ? AffineExpr.dim(dims++)
                : AffineExpr.symbol(values.size() - dims));
        values.add(value);
      } else {
        inputs.add(AffineExpr.constant(((IntegerAttr) operand).longValue()));
      }
    }
    return new AffineValueMap(
        map.replace(
            inputs.subList(0, map.dimCount()),
            inputs.subList(map.dimCount(), inputs.size()),
            dims,
            values.size() - dims),
        values);
  }

  /** The digits of an index, one for each size. The first size may be null, for no outer bound. */
  public static List<Value> delinearize(
      Builder builder, Value index, List<? extends @Nullable FoldResult> sizes) {
    List<FoldResult> basis = written(sizes);
    return sizes.isEmpty()
        ? List.of()
        : delinearizeIndex(
                builder,
                Collections.nCopies(sizes.size(), index.type()),
                index,
                MixedValues.dynamics(basis),
                MixedValues.statics(basis))
            .multiIndex();
  }

  /**
   * The index that has these digits, each with a size. The first size may be null, for no outer
   * bound.
   */
  public static Value linearize(
      Builder builder,
      List<? extends Value> digits,
      List<? extends @Nullable FoldResult> sizes,
      boolean disjoint) {
    List<FoldResult> basis = written(sizes);
    return digits.isEmpty()
        ? Arith.constantIndex(builder, 0)
        : linearizeIndex(
            builder, digits, MixedValues.dynamics(basis), MixedValues.statics(basis), disjoint);
  }

  private static List<FoldResult> written(List<? extends @Nullable FoldResult> sizes) {
    return sizes.stream().filter(Objects::nonNull).map(FoldResult.class::cast).toList();
  }

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return Arith.constantOrPoison(builder, constant, type);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
