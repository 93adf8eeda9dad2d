package org.mlir4j.pdl.pdll;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Type;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.Pdl;
import org.mlir4j.pdl.pdll.syntax.Span;
import org.mlir4j.pdl.pdll.syntax.Syntax;

/** Checks expressions. */
record Expressions(Scope scope) {
  Term check(Syntax.Expression expression) {
    if (!scope.nesting.enter()) {
      throw expression.span().error("this nests deeper than the limit of %s", Nesting.LIMIT);
    }
    Term term =
        switch (expression) {
          case Syntax.Reference reference -> scope.lookUp(reference.span());
          case Syntax.Binding binding ->
              new Variables(scope).declare(binding.name(), binding.conditions(), null);
          case Syntax.Literal literal -> literal(literal);
          case Syntax.OpExpression op -> new OpExpressions(scope).check(op);
          case Syntax.Tuple tuple -> tuple(tuple);
          case Syntax.Member member ->
              new MemberAccess(scope, member, check(member.owner())).check();
          case Syntax.Invocation call -> invocation(call);
          case Syntax.Routine routine ->
              new Term(routine.span(), new Definitions(scope).routine(routine), _ -> List.of());
        };
    scope.nesting.leave();
    return term;
  }

  List<Term> check(List<Syntax.Expression> expressions) {
    return expressions.stream().map(this::check).toList();
  }

  private static Term literal(Syntax.Literal literal) {
    Span span = literal.span();
    try {
      if (literal.isType()) {
        Type type = span.context().parseType(literal.text());
        return Term.of(
            span, Sort.of(EntityKind.TYPE), List.of(), (builder, _) -> Pdl.type(builder, type));
      }
      Attribute attribute = span.context().parseAttribute(literal.text());
      return Term.of(
          span,
          Sort.of(EntityKind.ATTRIBUTE),
          List.of(),
          (builder, _) -> Pdl.attribute(builder, null, attribute));
    } catch (MlirException e) {
      throw span.error(
          "this is not %s: %s",
          literal.isType() ? "a type" : "an attribute", e.diagnostic().message());
    }
  }

  /** Throws if two have the same label. */
  static List<String> labels(List<Syntax.Labelled> members) {
    Set<String> seen = new HashSet<>();
    for (Syntax.Labelled member : members) {
      if (!member.label().isEmpty() && !seen.add(member.label())) {
        throw member.span().error("'%s' is given twice", member.label());
      }
    }
    return members.stream().map(Syntax.Labelled::label).toList();
  }

  private Term tuple(Syntax.Tuple tuple) {
    List<Term> members = check(tuple.members().stream().map(Syntax.Labelled::value).toList());
    List<Sort.Single> sorts = new ArrayList<>();
    for (Term member : members) {
      if (!(member.sort() instanceof Sort.Single single)) {
        throw member.span().error("a tuple cannot hold %s", member.sort());
      }
      sorts.add(single);
    }
    return new Term(
        tuple.span(), new Sort.Product(labels(tuple.members()), sorts), out -> out.emit(members));
  }

  private Term invocation(Syntax.Invocation call) {
    Span span = call.span();
    Term target = check(call.callee());
    if (!(target.sort() instanceof Callee callee)) {
      throw span.error("only a constraint or a rewrite can be called, not %s", target.sort());
    }
    requireCallable(callee, span);
    if (call.negated() && (callee.isRewrite() || callee.body() != null)) {
      throw span.error("only a native constraint can be negated");
    }
    List<Term> given = check(call.arguments());
    if (given.size() != callee.parameters().size()) {
      throw span.error(
          "%s takes %s argument(s), not %s", callee, callee.parameters().size(), given.size());
    }
    List<Term> arguments =
        IntStream.range(0, given.size())
            .mapToObj(i -> given.get(i).as(callee.parameters().get(i).sort(), scope))
            .toList();
    return new Term(
        span, callee.result(), out -> callee.call(out, span, out.emit(arguments), call.negated()));
  }

  void requireCallable(Callee callee, Span use) {
    if (callee.isRewrite() != (scope.section == Scope.Section.REWRITE)) {
      throw use.error(
          callee.isRewrite()
              ? "the rewrite '%s' cannot be called while matching"
              : "the constraint '%s' cannot be applied in a rewrite",
          callee.name());
    }
  }
}
