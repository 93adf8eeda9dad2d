package org.mlir4j.pdl.pdll;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.definition.Layout;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.Pdl;
import org.mlir4j.pdl.pdll.syntax.Syntax;
import org.mlir4j.schema.format.Field;

/** Checks {@code op<name>(operands) {attributes} -> (results)}. */
record OpExpressions(Scope scope) {
  Term check(Syntax.OpExpression op) {
    boolean makes = scope.section == Scope.Section.REWRITE;
    if (makes && op.name() == null) {
      throw op.span().error("an operation that a rewrite makes needs a name");
    }
    Signature signature = scope.imports.signature(op.name());
    Expressions expressions = new Expressions(scope);
    List<Term> operands =
        groups(
            op,
            op.operands() == null && makes ? List.of() : op.operands(),
            EntityKind.VALUE,
            signature);
    List<String> names = Expressions.labels(op.attributes());
    List<Term> attributes =
        op.attributes().stream()
            .map(each -> expressions.check(each.value()).as(EntityKind.ATTRIBUTE, scope))
            .toList();
    List<Term> results =
        op.results() == null && makes
            ? List.of()
            : groups(op, op.results(), EntityKind.TYPE, signature);
    int typesStart = operands.size() + attributes.size();
    return Term.of(
        op.span(),
        new Sort.Single(EntityKind.OPERATION, op.name()),
        Stream.of(operands, attributes, results).flatMap(List::stream).toList(),
        (builder, all) ->
            Pdl.operation(
                builder,
                op.name(),
                all.subList(0, operands.size()),
                all.subList(operands.size(), typesStart),
                names,
                all.subList(typesStart, all.size())));
  }

  /**
   * The operands or the result types: one range for all, or a term for each field. A list that is
   * left out matches anything.
   */
  private List<Term> groups(
      Syntax.OpExpression op,
      @Nullable List<Syntax.Expression> written,
      EntityKind kind,
      @Nullable Signature signature) {
    if (written == null) {
      return List.of(Variables.fresh(op.span(), Sort.of(kind.range()), List.of()));
    }
    List<Term> given = new Expressions(scope).check(written);
    if (given.size() == 1 || signature == null) {
      return IntStream.range(0, given.size())
          .mapToObj(i -> given.get(i).as(isOneOperand(op, given, i) ? kind : kind.range(), scope))
          .toList();
    }
    List<Signature.Part> fields =
        kind == EntityKind.VALUE ? signature.operands() : signature.results();
    if (given.isEmpty() && fields.stream().noneMatch(field -> field.arity() == Field.Arity.ONE)) {
      // Several fields each need an empty range, from which their sizes follow.
      boolean needsRanges = scope.section == Scope.Section.REWRITE && fields.size() > 1;
      return needsRanges
          ? Collections.nCopies(
              fields.size(),
              new Term(op.span(), Sort.Product.EMPTY, _ -> List.of()).as(kind.range(), scope))
          : given;
    }
    if (given.size() != fields.size()) {
      throw op.span()
          .error(
              "'%s' has %s %s group(s), not %s",
              op.name(),
              fields.size(),
              kind == EntityKind.VALUE ? "operand" : "result",
              given.size())
          .note(signature.place(), "it is defined here");
    }
    return IntStream.range(0, given.size())
        .mapToObj(i -> {
          boolean omitted =
              fields.get(i).arity() == Field.Arity.OPTIONAL
                  && given.get(i).sort() instanceof Sort.Product;
          return given.get(i).as(fields.get(i).isRange() || omitted ? kind.range() : kind, scope);
        })
        .toList();
  }

  /**
   * An op that stands for one operand of a known op is its first result. As a range, it would have
   * to be all further operands too.
   */
  private static boolean isOneOperand(Syntax.OpExpression op, List<Term> given, int index) {
    String name = op.name();
    if (name == null
        || index == given.size() - 1
        || !given.get(index).sort().is(EntityKind.OPERATION)) {
      return false;
    }
    Layout layout = op.span().context().catalog().op(name).operandLayout();
    return index < layout.fieldCount() && layout.holdsOne(index);
  }
}
