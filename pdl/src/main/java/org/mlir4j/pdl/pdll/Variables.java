package org.mlir4j.pdl.pdll;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.Pdl;
import org.mlir4j.pdl.pdll.syntax.Span;
import org.mlir4j.pdl.pdll.syntax.Syntax;

/** Checks the declarations of variables, arguments and results. */
record Variables(Scope scope) {
  /** What a list of conditions says. There is at most one term for the type. */
  private record Conditions(
      Sort.@Nullable Single sort, List<Term> type, List<Callee> constraints) {}

  /** Defines a variable, and gives the term that binds it. */
  Term declare(Span name, List<Syntax.Condition> written, Syntax.@Nullable Expression initial) {
    Conditions conditions = check(written);
    Sort.Single declared = conditions.sort;
    Term value;
    if (initial != null) {
      if (!conditions.type.isEmpty()) {
        throw conditions
            .type
            .getFirst()
            .span()
            .error("a variable that is given a value cannot have a type in angle brackets");
      }
      value = initialize(declared, new Expressions(scope).check(initial));
    } else if (declared == null) {
      throw name.error("'%s' needs a value or a constraint that tells its type", name.text());
    } else if (scope.section == Scope.Section.REWRITE
        && declared.kind().element() != EntityKind.TYPE) {
      throw name.error("a rewrite matches nothing, so '%s' needs a value", name.text());
    } else {
      value = fresh(name, declared, conditions.type);
    }
    Variable variable = new Variable(name, value.sort(), conditions.constraints);
    scope.define(name, variable);
    return new Term(
        name,
        variable.sort(),
        out -> {
          List<Value> values = out.emit(value);
          variable.define(out, values);
          return values;
        });
  }

  private Term initialize(Sort.@Nullable Single declared, Term value) {
    if (value.sort() instanceof Callee) {
      throw value.span().error("a variable cannot hold a constraint or a rewrite");
    }
    if (declared == null) {
      return value;
    }
    Sort.Single both = declared.meet(value.sort());
    // While matching, a name that nothing tests would be taken on trust.
    if (both != null && (both.equals(value.sort()) || scope.section == Scope.Section.REWRITE)) {
      return new Term(value.span(), both, value.code());
    }
    return new Term(value.span(), declared, value.as(declared, scope).code());
  }

  Variable parameter(Syntax.Parameter parameter) {
    Conditions conditions = check(List.of(parameter.condition()));
    if (!conditions.type.isEmpty()) {
      throw conditions
          .type
          .getFirst()
          .span()
          .error("an argument or a result cannot have a type in angle brackets");
    }
    return new Variable(parameter.span(), requireNonNull(conditions.sort), conditions.constraints);
  }

  /** Whatever entity of a sort is matched. */
  static Term fresh(Span span, Sort.Single sort, List<Term> type) {
    return Term.of(
        span,
        sort,
        type,
        (builder, types) -> {
          Value given = types.isEmpty() ? null : types.getFirst();
          return switch (sort.kind()) {
            case ATTRIBUTE -> Pdl.attribute(builder, given, null);
            case TYPE -> Pdl.type(builder);
            case TYPES -> Pdl.types(builder);
            case VALUE -> Pdl.operand(builder, given);
            case VALUES -> Pdl.operands(builder, given);
            default ->
                Pdl.operation(
                    builder,
                    sort.opName(),
                    List.of(Pdl.operands(builder)),
                    List.of(),
                    List.of(),
                    List.of(Pdl.types(builder)));
          };
        });
  }

  private Conditions check(List<Syntax.Condition> written) {
    Sort.Single sort = null;
    List<Term> type = new ArrayList<>();
    List<Callee> constraints = new ArrayList<>();
    Expressions expressions = new Expressions(scope);
    for (Syntax.Condition condition : written) {
      Sort.Single implied;
      if (condition instanceof Syntax.Core core) {
        implied = new Sort.Single(core.kind(), core.opName());
        Syntax.Expression given = core.type();
        if (given != null) {
          type.add(typeOf(core.kind(), expressions.check(given), type.isEmpty()));
        }
      } else if (expressions.check((Syntax.Expression) condition).sort() instanceof Callee callee
          && !callee.isRewrite()
          && callee.parameters().size() == 1) {
        expressions.requireCallable(callee, condition.span());
        constraints.add(callee);
        implied = (Sort.Single) callee.parameters().getFirst().sort();
      } else {
        throw condition.span().error("expected a constraint that takes one argument");
      }
      Sort.Single both = sort == null ? implied : sort.meet(implied);
      if (both == null) {
        throw condition.span().error("a variable cannot be both %s and %s", sort, implied);
      }
      sort = both;
    }
    return new Conditions(sort, type, constraints);
  }

  private static Term typeOf(EntityKind owner, Term type, boolean isFirst) {
    EntityKind wanted = owner.types();
    if (!type.sort().is(wanted)) {
      throw type.span().error("expected %s, not %s", Sort.of(wanted), type.sort());
    }
    if (!isFirst) {
      throw type.span().error("the variable's type is given twice");
    }
    return type;
  }
}
