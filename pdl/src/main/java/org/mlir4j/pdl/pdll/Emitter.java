package org.mlir4j.pdl.pdll;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Value;
import org.mlir4j.pdl.pdll.syntax.Span;

/**
 * The state while one pattern is written as pdl. Routines with a body are expanded where they are
 * called.
 */
final class Emitter {
  /** Routines that each call the one before twice would otherwise fill the memory. */
  private static final int MOST_TERMS = 1_000_000;

  private final Builder builder;
  private final IdentityHashMap<Object, List<Value>> bound = new IdentityHashMap<>();
  private final Nesting nesting = new Nesting();
  private int terms;

  Emitter(Builder builder) {
    this.builder = builder;
  }

  Builder at(Span span) {
    return builder.locateAt(span.location());
  }

  /** No routine can call itself, so a variable has one value at a time. */
  void bind(Object variable, List<Value> values) {
    bound.put(variable, values);
  }

  List<Value> valuesOf(Object variable) {
    return requireNonNull(bound.get(variable));
  }

  List<Value> emit(Term term) {
    if (!nesting.enter()) {
      throw term.span()
          .error("calls and expressions nest deeper than the limit of %s", Nesting.LIMIT);
    }
    if (++terms > MOST_TERMS) {
      throw term.span()
          .error("the pattern expands to more expressions than the limit of %s", MOST_TERMS);
    }
    List<Value> values = term.code().emit(this);
    nesting.leave();
    return values;
  }

  List<Value> emit(List<Term> parts) {
    List<Value> values = new ArrayList<>();
    for (Term part : parts) {
      values.addAll(emit(part));
    }
    return values;
  }
}
