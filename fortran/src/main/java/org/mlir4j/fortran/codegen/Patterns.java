package org.mlir4j.fortran.codegen;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.conversion.ToLlvm;

/** The patterns that lower FIR, as they are being collected. */
record Patterns(ToLlvm lowering, Layouts layouts, @Nullable Tidying tidying) {
  /** Adds a rule that builds the one result of an op. */
  <T extends Operation> Patterns value(Class<T> kind, BiFunction<Emission, T, Value> rule) {
    lowering.add(
        kind,
        (op, rewriter) ->
            rewriter.replace(op, rule.apply(new Emission(rewriter, layouts, tidying), op)));
    return this;
  }

  /** Adds a rule that builds all results of an op. */
  <T extends Operation> Patterns values(Class<T> kind, BiFunction<Emission, T, List<Value>> rule) {
    lowering.add(
        kind,
        (op, rewriter) ->
            rewriter.replace(op, rule.apply(new Emission(rewriter, layouts, tidying), op)));
    return this;
  }

  /** Adds a rule for an op that has no results. */
  <T extends Operation> Patterns effect(Class<T> kind, BiConsumer<Emission, T> rule) {
    lowering.add(
        kind,
        (op, rewriter) -> {
          rule.accept(new Emission(rewriter, layouts, tidying), op);
          return rewriter.erase(op);
        });
    return this;
  }

  /** Says that the ops of a class have no code. */
  Patterns drop(Class<? extends Operation> kind) {
    lowering
        .conversion()
        .add(
            kind,
            (op, rewriter) ->
                op.isUsed()
                    ? rewriter.decline("it is still used; cg-rewrite spells it out")
                    : rewriter.erase(op));
    return this;
  }
}
