package org.mlir4j.dialects.scf;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.DialectDef;

/** Loops and conditionals that hold their bodies. */
@DialectDef("scf")
public final class Scf extends ScfOps implements Dialect {
  Scf() {}

  /** Fills the body of a loop, and returns the values for the next iteration. */
  @FunctionalInterface
  public interface LoopBody {
    /** Builds one iteration. */
    List<? extends Value> build(Builder body, Value index, List<Value> carried);
  }

  /** What the first region of a {@code while} decides, and the values that it passes on. */
  public record Decision(Value proceeds, List<Value> values) {}

  /** A loop that carries values, and gives their last ones. */
  public static List<Value> forLoop(
      Builder builder,
      Value lower,
      Value upper,
      Value step,
      List<? extends Value> inits,
      LoopBody body) {
    ForOp loop = forOp(builder, Value.typesOf(inits), lower, upper, step, inits, false);
    List<Type> types = new ArrayList<>(loop.resultTypes());
    types.addFirst(lower.type());
    builder.addBlock(
        loop.region(),
        types,
        _ -> yieldOp(builder, body.build(builder, loop.inductionVar(), loop.regionIterArgs())));
    return loop.results();
  }

  /** A loop that carries nothing. The body is given the index. */
  public static void forLoop(
      Builder builder, Value lower, Value upper, Value step, BiConsumer<Builder, Value> body) {
    forLoop(
        builder,
        lower,
        upper,
        step,
        List.of(),
        (inner, index, _) -> {
          body.accept(inner, index);
          return List.of();
        });
  }

  /** A loop whose iterations may run at once. The body is given the indices. */
  public static ParallelOp parallelLoop(
      Builder builder,
      List<Value> lower,
      List<Value> upper,
      List<Value> step,
      BiConsumer<Builder, List<Value>> body) {
    ParallelOp loop = parallel(builder, List.of(), lower, upper, step, List.of());
    builder.addBlock(
        loop.region(),
        Value.typesOf(step),
        indices -> {
          body.accept(builder, indices);
          reduce(builder, List.of(), 0);
        });
    return loop;
  }

  /**
   * A loop that runs {@code before}, and while that says so, {@code after} and {@code before}
   * again. It gives the values of the last decision.
   */
  public static List<Value> whileLoop(
      Builder builder,
      List<? extends Value> inits,
      BiFunction<Builder, List<Value>, Decision> before,
      BiFunction<Builder, List<Value>, List<? extends Value>> after) {
    Region first = new Region();
    Block deciding =
        builder.addBlock(
            first,
            Value.typesOf(inits),
            arguments -> {
              Decision decision = before.apply(builder, arguments);
              condition(builder, decision.proceeds(), decision.values());
            });
    List<Type> types = ((ConditionOp) deciding.terminator()).args().types();
    WhileOp loop = whileOp(builder, types, inits);
    loop.before().takeBlocks(first);
    builder.addBlock(
        loop.after(), types, arguments -> yieldOp(builder, after.apply(builder, arguments)));
    return loop.results();
  }

  /** Runs code if a condition holds. */
  public static IfOp ifThen(Builder builder, Value condition, Consumer<Builder> then) {
    IfOp branch = ifOp(builder, List.of(), condition);
    builder.addBlock(
        branch.thenRegion(),
        List.of(),
        _ -> {
          then.accept(builder);
          yieldOp(builder);
        });
    return branch;
  }

  /** Runs one of two pieces of code, which build with the same builder. */
  public static void branch(Builder builder, Value condition, Runnable then, Runnable otherwise) {
    builder.addBlock(
        ifThen(builder, condition, _ -> then.run()).elseRegion(),
        List.of(),
        _ -> {
          otherwise.run();
          yieldOp(builder);
        });
  }

  /** Runs one of two pieces of code, and gives the values that it returns. */
  public static List<Value> ifThenElse(
      Builder builder,
      Value condition,
      Function<Builder, List<? extends Value>> then,
      Function<Builder, List<? extends Value>> otherwise) {
    Region first = new Region();
    Block taken = builder.addBlock(first, List.of(), _ -> yieldOp(builder, then.apply(builder)));
    IfOp branch = ifOp(builder, taken.terminator().operandTypes(), condition);
    branch.thenRegion().takeBlocks(first);
    builder.addBlock(
        branch.elseRegion(), List.of(), _ -> yieldOp(builder, otherwise.apply(builder)));
    return branch.results();
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
