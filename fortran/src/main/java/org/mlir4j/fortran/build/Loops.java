package org.mlir4j.fortran.build;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.fortran.DoLoopOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.IfOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/** Builds Fortran's loops and conditions. A body inserts its ops through the same builder. */
public final class Loops {
  private Loops() {}

  /** {@code do i = first, last, step}, over integers of any type. The body is given the index. */
  public static DoLoopOp between(
      Builder builder, Value first, Value last, Value step, Consumer<Value> body) {
    return carrying(
        builder,
        first,
        last,
        step,
        List.of(),
        (index, _) -> {
          body.accept(index);
          return List.of();
        });
  }

  /** {@code do i = first, last}. */
  public static DoLoopOp between(Builder builder, Value first, Value last, Consumer<Value> body) {
    return between(builder, first, last, Fir.index(builder, 1), body);
  }

  /** Runs a body a number of times, with an index that starts at 0. */
  public static DoLoopOp times(Builder builder, Value count, Consumer<Value> body) {
    Value one = Fir.index(builder, 1);
    return between(
        builder,
        Fir.index(builder, 0),
        Arith.subi(builder, Fir.cast(builder, one.type(), count), one),
        one,
        body);
  }

  /**
   * A loop whose body turns the values that it carries into the next ones. The last are the loop's
   * results.
   */
  public static DoLoopOp carrying(
      Builder builder,
      Value first,
      Value last,
      Value step,
      List<? extends Value> inits,
      BiFunction<Value, List<Value>, List<? extends Value>> body) {
    Type index = builder.context().index();
    List<Type> types = new ArrayList<>(Value.typesOf(inits));
    DoLoopOp loop =
        Fir.doLoop(
            builder,
            types,
            Fir.cast(builder, index, first),
            Fir.cast(builder, index, last),
            Fir.cast(builder, index, step),
            List.of(),
            inits);
    types.addFirst(index);
    builder.addBlock(
        loop.region(),
        types,
        arguments ->
            Fir.result(
                builder, body.apply(arguments.getFirst(), arguments.subList(1, arguments.size()))));
    return loop;
  }

  /** {@code if (condition) then}, for an {@code i1} or a logical. */
  public static IfOp when(Builder builder, Value condition, Runnable then) {
    IfOp op = Fir.ifOp(builder, List.of(), Fir.cast(builder, builder.context().i1(), condition));
    builder.addBlock(
        op.thenRegion(),
        List.of(),
        _ -> {
          then.run();
          Fir.result(builder);
        });
    return op;
  }
}
