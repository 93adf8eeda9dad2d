package org.mlir4j.pdl.pdll.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.pdl.EntityKind;

/** A node of a PDLL file, as it is written. A name is the {@link Span} that spells it. */
public sealed interface Syntax {
  /** The words that have a meaning of their own. */
  List<String> KEYWORDS =
      List.of(
          "Attr",
          "Constraint",
          "Op",
          "Pattern",
          "Rewrite",
          "Type",
          "TypeRange",
          "Value",
          "ValueRange",
          "attr",
          "erase",
          "let",
          "not",
          "op",
          "replace",
          "return",
          "rewrite",
          "type",
          "with");

  /** All of its text. */
  Span span();

  /**
   * Reads the items of one file. It does not follow includes or look names up.
   *
   * @throws MlirException at the first fault
   */
  static List<Item> parse(Context context, SourceFile source) {
    return Nesting.callOnLargeStack(
        () -> new DeclarationReader(new Tokens(context, source)).file());
  }

  /** What stands directly in a file. */
  sealed interface Item extends Syntax {}

  /** What stands in a body. */
  sealed interface Statement extends Syntax {}

  /** What has a value. */
  sealed interface Expression extends Statement {}

  /** What follows the colon of a variable. */
  sealed interface Condition extends Syntax {}

  /** {@code #include "path"}. */
  record Include(Span span, String path) implements Item {}

  /** {@code Pattern name with benefit(1), recursion { ... }}. */
  record PatternDefinition(
      Span span, @Nullable Span name, int benefit, boolean recursive, List<Statement> body)
      implements Item {}

  /**
   * A {@code Constraint} or a {@code Rewrite}.
   *
   * @param body null if it is native; {@code => x} is {@code return x}
   * @param code the C++ of a native one
   */
  record Routine(
      Span span,
      boolean isRewrite,
      @Nullable Span name,
      List<Parameter> parameters,
      List<Parameter> results,
      @Nullable List<Statement> body,
      @Nullable String code)
      implements Item, Expression, Condition {}

  /** An argument or a result of a routine. */
  record Parameter(Span span, @Nullable Span name, Condition condition) implements Syntax {}

  /** {@code Value<type>}, {@code Op<name>} and the like. */
  record Core(Span span, EntityKind kind, @Nullable Expression type, @Nullable String opName)
      implements Condition {}

  /** {@code let name: conditions = value}. */
  record Let(Span span, Span name, List<Condition> conditions, @Nullable Expression value)
      implements Statement {}

  /** {@code return value}. */
  record Return(Span span, Expression value) implements Statement {}

  /** A statement that changes an op. One ends each pattern. */
  sealed interface Change extends Statement {
    /** The op. */
    Expression root();
  }

  /** {@code erase root}. */
  record Erase(Span span, Expression root) implements Change {}

  /** {@code replace root with values}. */
  record Replace(Span span, Expression root, List<Expression> values) implements Change {}

  /** {@code rewrite root with { ... }}. */
  record Rewrite(Span span, Expression root, List<Statement> body) implements Change {}

  /** The name of a variable or a routine. */
  record Reference(Span span) implements Expression, Condition {}

  /** {@code name: conditions}, where the name may be {@code _}. */
  record Binding(Span span, Span name, List<Condition> conditions) implements Expression {}

  /** {@code attr<"text">} or {@code type<"text">}. */
  record Literal(Span span, boolean isType, String text) implements Expression {}

  /** {@code op<name>(operands) {attributes} -> (results)}. A part that is left out is null. */
  record OpExpression(
      Span span,
      @Nullable String name,
      @Nullable List<Expression> operands,
      List<Labelled> attributes,
      @Nullable List<Expression> results)
      implements Expression {}

  /** {@code label = value}. The label of a tuple's member may be empty. */
  record Labelled(Span span, String label, Expression value) implements Syntax {}

  /** {@code (a, label = b)}. */
  record Tuple(Span span, List<Labelled> members) implements Expression {}

  /** {@code owner.name} or {@code owner.0}. */
  record Member(Span span, Expression owner, Span name) implements Expression {}

  /** {@code callee(arguments)}, with or without {@code not}. */
  record Invocation(Span span, Expression callee, List<Expression> arguments, boolean negated)
      implements Expression {}
}
