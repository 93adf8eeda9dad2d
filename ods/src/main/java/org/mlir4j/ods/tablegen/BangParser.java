package org.mlir4j.ods.tablegen;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Spelling;

/**
 * Reads bang operators. Those that take a type, bind a variable or skip an operand are here, and
 * the others in {@link Operators}.
 */
record BangParser(Lexer lexer, Names names, Workshop workshop, ValueParser values) {
  private static final List<String> SPECIAL =
      List.of(
          "if",
          "cond",
          "and",
          "or",
          "foreach",
          "filter",
          "foldl",
          "cast",
          "isa",
          "exists",
          "instances");

  Expr read() {
    Place place = lexer.place();
    String name = lexer.take(Lexer.Kind.OPERATOR, "an operator");
    Operators.Operator plain = Operators.all().get(name);
    if (plain == null && !SPECIAL.contains(name)) {
      throw place.error(
          "there is no operator !%s%s",
          name,
          Spelling.hint(
              name, Stream.concat(SPECIAL.stream(), Operators.all().keySet().stream()).toList()));
    }
    FieldType type = values.typeArgument();
    lexer.expect("(");
    if (plain != null) {
      List<Expr> operands = operands(place, plain.fewest(), plain.most());
      return scope -> {
        Object result = plain.function().apply(Expr.evaluateAll(operands, scope));
        return type == null
            ? result
            : name.equals("getdagarg")
                ? Objects.requireNonNullElse(type.convert(result), Unset.VALUE)
                : type.require(result);
      };
    }
    return switch (name) {
      case "if" -> {
        List<Expr> operands = operands(place, 3, 3);
        yield scope ->
            operands
                .get(Values.number(operands.getFirst().evaluate(scope)) != 0 ? 1 : 2)
                .evaluate(scope);
      }
      case "cond" -> cases();
      case "and", "or" -> logic(name.equals("and"), operands(place, 2, Integer.MAX_VALUE));
      case "foreach", "filter" -> names.within(() -> each(name.equals("filter")));
      case "foldl" -> names.within(this::fold);
      default -> {
        if (type == null) {
          throw place.error("!%s needs a type in angle brackets", name);
        }
        List<Expr> operands = operands(place, name.equals("instances") ? 0 : 1, 1);
        yield scope ->
            withType(name, type, operands.isEmpty() ? "" : operands.getFirst().evaluate(scope));
      }
    };
  }

  private List<Expr> operands(Place place, int fewest, int most) {
    List<Expr> operands = lexer.list(")", values::value);
    if (operands.size() < fewest || operands.size() > most) {
      throw place.error(
          "this operator takes %s operands, not %s",
          fewest == most
              ? fewest
              : most == Integer.MAX_VALUE ? "at least " + fewest : fewest + " to " + most,
          operands.size());
    }
    return operands;
  }

  private Object withType(String operator, FieldType type, Object value) {
    Def named =
        type instanceof FieldType.OfClass && value instanceof String name
            ? workshop.records.find(name)
            : null;
    return switch (operator) {
      case "isa" -> Values.truth(type.convertKnown(value) != null);
      case "exists" ->
          Values.truth(
              !Values.string(value).isEmpty() && named != null && type.convertKnown(named) != null);
      case "instances" ->
          workshop.records.all().stream()
              .filter(def ->
                  type.convertKnown(def) != null
                      && Operators.regex(value).matcher(def.name()).find())
              .sorted(Comparator.comparing(Def::name))
              .toList();
      default -> {
        if (type instanceof FieldType.OfClass && value instanceof String name && named == null) {
          throw MlirException.of("there is no record '%s'", name);
        }
        yield type == FieldType.Plain.STRING && value != Unset.VALUE
            ? Values.text(value)
            : type.require(named != null ? named : value);
      }
    };
  }

  private Expr cases() {
    List<List<Expr>> cases =
        lexer.list(
            ")",
            () -> {
              Expr test = values.value();
              lexer.expect(":");
              return List.of(test, values.value());
            });
    return scope ->
        cases.stream()
            .filter(each -> Values.number(each.getFirst().evaluate(scope)) != 0)
            .findFirst()
            .orElseThrow(() -> MlirException.of("no condition of !cond holds"))
            .getLast()
            .evaluate(scope);
  }

  /** Stops at an operand that decides the result. */
  private static Expr logic(boolean isAnd, List<Expr> operands) {
    long decided = isAnd ? 0 : -1;
    return scope -> {
      long result = ~decided;
      for (int i = 0; i < operands.size() && result != decided; i++) {
        long next = Values.number(operands.get(i).evaluate(scope));
        result = isAnd ? result & next : result | next;
      }
      return result;
    };
  }

  private Variable variable() {
    Variable variable = new Variable(lexer.take(Lexer.Kind.WORD, "the name of a variable"), false);
    lexer.expect(",");
    return variable;
  }

  private Expr operand(String close) {
    Expr value = values.value();
    lexer.expect(close);
    return value;
  }

  private Expr each(boolean filters) {
    Variable item = variable();
    Expr sequence = operand(",");
    names.add(item);
    Expr body = operand(")");
    return scope -> {
      Object all = sequence.evaluate(scope);
      if (all instanceof Dag dag && !filters) {
        return map(dag, value -> body.evaluate(scope.with(item, value)));
      }
      List<Object> results = new ArrayList<>();
      for (Object value : Values.list(all)) {
        Object result = body.evaluate(scope.with(item, value));
        if (!filters || Values.number(result) != 0) {
          results.add(filters ? value : result);
        }
      }
      return results;
    };
  }

  private static Dag map(Dag dag, UnaryOperator<Object> function) {
    return new Dag(
        function.apply(dag.operator()),
        dag.name(),
        dag.arguments().stream()
            .map(argument ->
                new Dag.Argument(
                    argument.value() instanceof Dag inner
                        ? map(inner, function)
                        : function.apply(argument.value()),
                    argument.name()))
            .toList());
  }

  private Expr fold() {
    Expr start = operand(",");
    Expr list = operand(",");
    Variable total = variable();
    Variable item = variable();
    names.add(total);
    names.add(item);
    Expr body = operand(")");
    return scope -> {
      Object result = start.evaluate(scope);
      for (Object value : Values.list(list.evaluate(scope))) {
        result = body.evaluate(scope.with(total, result).with(item, value));
      }
      return result;
    };
  }
}
