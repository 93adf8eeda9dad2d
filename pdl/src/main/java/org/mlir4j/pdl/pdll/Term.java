package org.mlir4j.pdl.pdll;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.Pdl;
import org.mlir4j.pdl.pdll.syntax.Span;
import org.mlir4j.schema.format.Field;

/** An expression that has been checked, and the code that writes it as pdl. */
record Term(Span span, Sort sort, Code code) {
  /** Writes ops, and gives a value for each member of the result. */
  interface Code {
    List<Value> emit(Emitter out);
  }

  /** A term of one value, which an op at its place makes from the values of others. */
  static Term of(
      Span span, Sort sort, List<Term> inputs, BiFunction<Builder, List<Value>, Value> maker) {
    return new Term(
        span,
        sort,
        out -> {
          List<Value> values = out.emit(inputs);
          return List.of(maker.apply(out.at(span), values));
        });
  }

  /**
   * The same where a certain type is wanted. An op stands for its results, and in a rewrite a tuple
   * for a range.
   */
  Term as(Sort wanted, Scope scope) {
    if (sort instanceof Sort.Single have && wanted instanceof Sort.Single single) {
      if (have.kind() == EntityKind.OPERATION && single.kind().element() == EntityKind.VALUE) {
        return results(single, scope);
      }
      if (have.kind().element() == single.kind().element()
          && (single.opName() == null || have.equals(single))) {
        return this;
      }
    } else if (sort instanceof Sort.Product tuple
        && wanted instanceof Sort.Product other
        && tuple.members().size() == other.members().size()) {
      return convertMembers(tuple, other, scope);
    } else if (sort instanceof Sort.Product tuple
        && wanted instanceof Sort.Single range
        && range.kind().isRange()
        && tuple.members().stream().allMatch(member -> member.kind().range() == range.kind())) {
      if (scope.section != Scope.Section.REWRITE) {
        throw span.error("a tuple can be joined into a %s only in a rewrite", range);
      }
      return of(
          span,
          range,
          List.of(this),
          (builder, parts) -> Pdl.range(builder, range.kind().type(builder.context()), parts));
    }
    throw span.error("expected %s, not %s", wanted, sort);
  }

  Term as(EntityKind wanted, Scope scope) {
    return as(Sort.of(wanted), scope);
  }

  private Term results(Sort.Single wanted, Scope scope) {
    if (wanted.kind().isRange()) {
      return of(
          span,
          wanted,
          List.of(this),
          (builder, op) ->
              Pdl.results(builder, wanted.kind().type(builder.context()), op.getFirst()));
    }
    Signature signature = scope.imports.signature(((Sort.Single) sort).opName());
    if (signature != null
        && (signature.results().isEmpty()
            || signature.results().stream()
                    .filter(result -> result.arity() == Field.Arity.ONE)
                    .count()
                > 1)) {
      throw span.error("%s is not one value: it has %s results", sort, signature.results().size());
    }
    return of(span, wanted, List.of(this), (builder, op) -> Pdl.result(builder, op.getFirst(), 0));
  }

  private Term convertMembers(Sort.Product have, Sort.Product wanted, Scope scope) {
    List<Term> members =
        IntStream.range(0, have.members().size())
            .mapToObj(i ->
                new Term(span, have.members().get(i), out -> List.of(out.valuesOf(this).get(i)))
                    .as(wanted.members().get(i), scope))
            .toList();
    return new Term(
        span,
        wanted,
        out -> {
          out.bind(this, out.emit(this));
          return out.emit(members);
        });
  }
}
