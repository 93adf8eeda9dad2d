package org.mlir4j.pdl.pdll.syntax;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.pdl.EntityKind;

/** Reads expressions, and the conditions on variables. */
record ExpressionReader(Tokens in, DeclarationReader declarations) {
  private static final Map<String, EntityKind> CORE =
      Map.of(
          "Attr",
          EntityKind.ATTRIBUTE,
          "Op",
          EntityKind.OPERATION,
          "Type",
          EntityKind.TYPE,
          "TypeRange",
          EntityKind.TYPES,
          "Value",
          EntityKind.VALUE,
          "ValueRange",
          EntityKind.VALUES);

  Syntax.Expression expression() {
    int start = in.start();
    return in.nested(() -> suffixed(start, primary()));
  }

  private Syntax.Expression suffixed(int start, Syntax.Expression first) {
    Syntax.Expression whole = first;
    while (in.at(".") || in.at("(")) {
      if (in.accept(".")) {
        Span name =
            in.at(Tokens.Kind.NUMBER)
                ? in.take()
                : in.take(Tokens.Kind.WORD, "the name or the number of a member");
        whole = new Syntax.Member(in.since(start), whole, name);
      } else {
        whole = invocation(start, whole, false);
      }
    }
    return whole;
  }

  private Syntax.Expression invocation(int start, Syntax.Expression callee, boolean negated) {
    in.expect("(");
    List<Syntax.Expression> arguments = in.list(this::expression, ")");
    return new Syntax.Invocation(in.since(start), callee, arguments, negated);
  }

  private Syntax.Expression primary() {
    int start = in.start();
    if (declarations.atRoutine()) {
      return declarations.routine(true);
    }
    if (in.accept("not")) {
      return invocation(start, new Syntax.Reference(in.name("a native constraint")), true);
    }
    if (in.accept("(")) {
      List<Syntax.Labelled> members = in.list(this::tupleMember, ")");
      return new Syntax.Tuple(in.since(start), members);
    }
    if (in.atBracketedKeyword()) {
      String keyword = in.take().text();
      if (keyword.equals("op")) {
        return op(start);
      }
      in.expect("<");
      String text = in.string("MLIR text in quotes");
      in.expect(">");
      return new Syntax.Literal(in.since(start), keyword.equals("type"), text);
    }
    Span name = in.at("_") && in.before(':') ? in.take() : in.name("an expression");
    if (!in.accept(":")) {
      return new Syntax.Reference(name);
    }
    List<Syntax.Condition> conditions = conditions();
    return new Syntax.Binding(in.since(start), name, conditions);
  }

  private Syntax.Labelled tupleMember() {
    int start = in.start();
    String label = "";
    if (in.atName() && in.before('=')) {
      label = in.take().text();
      in.expect("=");
    }
    Syntax.Expression value = expression();
    return new Syntax.Labelled(in.since(start), label, value);
  }

  private Syntax.Expression op(int start) {
    String name = opName();
    List<Syntax.Expression> operands = in.accept("(") ? in.list(this::expression, ")") : null;
    List<Syntax.Labelled> attributes = in.accept("{") ? in.list(this::attribute, "}") : List.of();
    List<Syntax.Expression> results = null;
    if (in.accept("->")) {
      in.expect("(");
      results = in.list(this::expression, ")");
    }
    return new Syntax.OpExpression(in.since(start), name, operands, attributes, results);
  }

  private Syntax.Labelled attribute() {
    int start = in.start();
    String name =
        in.at(Tokens.Kind.STRING)
            ? in.string("a name")
            : in.take(Tokens.Kind.WORD, "the name of an attribute").text();
    Syntax.Expression value =
        in.accept("=") ? expression() : new Syntax.Literal(in.since(start), false, "unit");
    return new Syntax.Labelled(in.since(start), name, value);
  }

  private @Nullable String opName() {
    in.expect("<");
    if (in.accept(">")) {
      return null;
    }
    StringBuilder name =
        new StringBuilder(in.take(Tokens.Kind.WORD, "the name of a dialect").text());
    do {
      in.expect(".");
      name.append('.').append(in.take(Tokens.Kind.WORD, "the name of an operation").text());
    } while (in.at("."));
    in.expect(">");
    return name.toString();
  }

  List<Syntax.Condition> conditions() {
    return in.accept("[") ? in.list(this::condition, "]") : List.of(condition());
  }

  Syntax.Condition condition() {
    int start = in.start();
    if (in.at("Constraint")) {
      return in.nested(() -> declarations.routine(true));
    }
    EntityKind kind = CORE.get(in.here().text());
    if (kind == null) {
      return new Syntax.Reference(in.name("a constraint"));
    }
    in.take();
    String opName = kind == EntityKind.OPERATION && in.at("<") ? opName() : null;
    Syntax.Expression type = null;
    if (kind != EntityKind.OPERATION && kind.element() != EntityKind.TYPE && in.accept("<")) {
      type = expression();
      in.expect(">");
    }
    return new Syntax.Core(in.since(start), kind, type, opName);
  }
}
