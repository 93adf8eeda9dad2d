package org.mlir4j.pdl.pdll.syntax;

import java.util.ArrayList;
import java.util.List;

/** Reads patterns, routines and statements. */
final class DeclarationReader {
  private final Tokens in;
  private final ExpressionReader expressions;

  @SuppressWarnings("NullAway") // The other reader only keeps this one.
  DeclarationReader(Tokens in) {
    this.in = in;
    expressions = new ExpressionReader(in, this);
  }

  List<Syntax.Item> file() {
    List<Syntax.Item> items = new ArrayList<>();
    while (!in.at(Tokens.Kind.END)) {
      int start = in.start();
      if (in.accept("#include")) {
        String path = in.string("the name of a file in quotes");
        items.add(new Syntax.Include(in.since(start), path));
      } else if (in.accept("Pattern")) {
        items.add(pattern(start));
      } else if (atRoutine()) {
        items.add(routine(false));
      } else {
        throw in.expected("'Pattern', 'Constraint', 'Rewrite' or '#include'");
      }
    }
    return List.copyOf(items);
  }

  private Syntax.PatternDefinition pattern(int start) {
    Span name = in.atName() ? in.take() : null;
    int benefit = -1;
    boolean recursive = false;
    for (boolean more = in.accept("with"); more; more = in.accept(",")) {
      if (benefit < 0 && in.accept("benefit")) {
        benefit = benefit();
      } else if (!recursive && in.accept("recursion")) {
        recursive = true;
      } else {
        throw in.expected("'benefit' or 'recursion', each at most once");
      }
    }
    List<Syntax.Statement> body = in.accept("=>") ? List.of(statement()) : block();
    return new Syntax.PatternDefinition(
        in.since(start), name, Math.max(benefit, 0), recursive, body);
  }

  private int benefit() {
    in.expect("(");
    Span number = in.take(Tokens.Kind.NUMBER, "a number");
    if (number.text().length() > 9 || Integer.parseInt(number.text()) > Short.MAX_VALUE) {
      throw number.error("a benefit can be at most %s", Short.MAX_VALUE);
    }
    in.expect(")");
    return Integer.parseInt(number.text());
  }

  boolean atRoutine() {
    return in.at("Constraint") || in.at("Rewrite");
  }

  /** An inline one may have no name, and leaves the semicolon to its statement. */
  Syntax.Routine routine(boolean inline) {
    int start = in.start();
    boolean isRewrite = in.take().text().equals("Rewrite");
    Span name = inline && !in.atName() ? null : in.name("a name");
    in.expect("(");
    List<Syntax.Parameter> parameters = in.list(() -> parameter(true), ")");
    List<Syntax.Parameter> results =
        !in.accept("->")
            ? List.of()
            : in.accept("(") ? in.list(() -> parameter(false), ")") : List.of(parameter(false));
    List<Syntax.Statement> body = null;
    String code = null;
    boolean braced = in.at("{");
    if (braced) {
      body = block();
    } else if (in.accept("=>")) {
      Syntax.Statement only = bareStatement();
      body =
          List.of(
              only instanceof Syntax.Expression value
                  ? new Syntax.Return(value.span(), value)
                  : only);
    } else if (in.at(Tokens.Kind.STRING)) {
      code = in.string("code");
    } else if (inline) {
      throw in.expected("a body, since only a declaration at the top of a file can be external");
    }
    if (!inline && !braced) {
      in.expect(";");
    }
    return new Syntax.Routine(in.since(start), isRewrite, name, parameters, results, body, code);
  }

  private Syntax.Parameter parameter(boolean needsName) {
    int start = in.start();
    Span name = null;
    if (needsName || in.before(':')) {
      name = in.at("_") ? in.take() : in.name("the name of an argument");
      in.expect(":");
    }
    Syntax.Condition condition = expressions.condition();
    return new Syntax.Parameter(in.since(start), name, condition);
  }

  private List<Syntax.Statement> block() {
    in.expect("{");
    List<Syntax.Statement> statements = new ArrayList<>();
    while (!in.accept("}")) {
      statements.add(statement());
    }
    return List.copyOf(statements);
  }

  private Syntax.Statement statement() {
    Syntax.Statement statement = bareStatement();
    in.expect(";");
    return statement;
  }

  private Syntax.Statement bareStatement() {
    int start = in.start();
    if (in.accept("let")) {
      Span name = in.name("the name of a variable");
      List<Syntax.Condition> conditions = in.accept(":") ? expressions.conditions() : List.of();
      Syntax.Expression value = in.accept("=") ? expressions.expression() : null;
      return new Syntax.Let(in.since(start), name, conditions, value);
    }
    String keyword =
        in.at("return") || in.at("erase") || in.at("replace") || in.at("rewrite")
            ? in.take().text()
            : "";
    Syntax.Expression subject = expressions.expression();
    return switch (keyword) {
      case "return" -> new Syntax.Return(in.since(start), subject);
      case "erase" -> new Syntax.Erase(in.since(start), subject);
      case "replace" -> {
        in.expect("with");
        List<Syntax.Expression> values =
            in.accept("(")
                ? in.list(expressions::expression, ")")
                : List.of(expressions.expression());
        yield new Syntax.Replace(in.since(start), subject, values);
      }
      case "rewrite" -> {
        in.expect("with");
        List<Syntax.Statement> body = in.nested(this::block);
        yield new Syntax.Rewrite(in.since(start), subject, body);
      }
      default -> subject;
    };
  }
}
