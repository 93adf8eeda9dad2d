package com.example.toy;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Spelling;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.builtin.Builtin;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;

/** Reads a program, and builds its IR on the way. Each function becomes a {@code func.func}. */
public final class ToyParser {
  private static final int DEEPEST = 200;
  private final Tokens in;
  private final ModuleOp module;
  private final Builder builder;
  private final Type unshaped;
  private final Map<String, FuncOp> functions = new HashMap<>();
  private final Map<String, Value> variables = new HashMap<>();
  private int depth;

  private ToyParser(Context context, SourceFile source) {
    in = new Tokens(context, source);
    module = Builtin.module(in.location());
    builder = Builder.atEnd(module.body());
    unshaped = Toy.unshaped(context);
  }

  /** The program as a module. A mistake in it is an {@link MlirException} with its place. */
  public static ModuleOp parse(Context context, SourceFile source) {
    ToyParser parser = new ToyParser(context, source);
    while (!parser.in.peek().isEmpty()) {
      parser.function();
    }
    return parser.module;
  }

  /** function = "def" name "(" names ")" "=" expression */
  private void function() {
    in.expect("def");
    Location place = in.location();
    String name = in.name();
    if (functions.containsKey(name) || name.equals("max") || name.equals("sum")) {
      throw MlirException.at(place, "there is already a function '%s'", name);
    }
    List<String> parameters = in.list("(", in::name, ")");
    if (Set.copyOf(parameters).size() < parameters.size()) {
      throw MlirException.at(place, "two parameters of '%s' have one name", name);
    }
    in.expect("=");
    List<Type> inputs = Collections.nCopies(parameters.size(), unshaped);
    FuncOp function =
        Func.function(
            builder.locateAt(place),
            name,
            inputs,
            List.of(unshaped),
            (_, arguments) -> {
              variables.clear();
              for (int i = 0; i < arguments.size(); i++) {
                variables.put(parameters.get(i), arguments.get(i));
              }
              return List.of(expression());
            });
    functions.put(name, function);
  }

  /** expression = "let" name "=" expression "in" expression | product (("+" | "-") product)* */
  private Value expression() {
    if (++depth > DEEPEST) {
      throw MlirException.at(in.location(), "expressions nest more than %s deep", DEEPEST);
    }
    Value value = in.accept("let") ? let() : terms();
    depth--;
    return value;
  }

  private Value let() {
    String name = in.name();
    in.expect("=");
    Value bound = expression();
    Value hidden = variables.put(name, bound);
    in.expect("in");
    Value value = expression();
    variables.compute(name, (_, _) -> hidden);
    return value;
  }

  private Value terms() {
    Value value = product();
    while (in.peek().equals("+") || in.peek().equals("-")) {
      Location place = in.location();
      Operator operator = in.take().equals("+") ? Operator.ADD : Operator.SUB;
      value = binary(place, operator, value, product());
    }
    return value;
  }

  /** product = factor (("*" | "/" | "@") factor)* */
  private Value product() {
    Value value = factor();
    while (List.of("*", "/", "@").contains(in.peek())) {
      Location place = in.location();
      String sign = in.take();
      Value rhs = factor();
      value =
          sign.equals("@")
              ? Toy.matmul(builder.locateAt(place), unshaped, value, rhs)
              : binary(place, sign.equals("*") ? Operator.MUL : Operator.DIV, value, rhs);
    }
    return value;
  }

  /** factor = atom "'"* */
  private Value factor() {
    Value value = atom();
    for (Location place = in.location(); in.accept("'"); place = in.location()) {
      value = Toy.transpose(builder.locateAt(place), unshaped, value);
    }
    return value;
  }

  /** atom = number | "[" numbers "]" | "(" expression ")" | name | name "(" expressions ")" */
  private Value atom() {
    Location place = in.location();
    if (in.atNumber() || in.peek().equals("-")) {
      return constant(place, new double[] {in.number()});
    }
    if (in.peek().equals("[")) {
      double[] numbers = in.list("[", in::number, "]").stream().mapToDouble(x -> x).toArray();
      return constant(place, numbers, numbers.length);
    }
    if (in.accept("(")) {
      Value inner = expression();
      in.expect(")");
      return inner;
    }
    if (!in.atName()) {
      throw in.expected("an expression");
    }
    String name = in.take();
    return in.peek().equals("(")
        ? call(place, name, in.list("(", this::expression, ")"))
        : find(place, "variable", name, variables);
  }

  private Value call(Location place, String name, List<Value> arguments) {
    int wanted =
        switch (name) {
          case "sum" -> 1;
          case "max" -> 2;
          default -> find(place, "function", name, functions).signature().inputs().size();
        };
    if (arguments.size() != wanted) {
      throw MlirException.at(
          place, "'%s' takes %s argument(s), not %s", name, wanted, arguments.size());
    }
    builder.locateAt(place);
    return switch (name) {
      case "sum" -> Toy.sum(builder, unshaped, arguments.get(0));
      case "max" -> binary(place, Operator.MAX, arguments.get(0), arguments.get(1));
      default ->
          Func.call(builder, find(place, "function", name, functions), arguments).resultAt(0);
    };
  }

  private Value binary(Location place, Operator operator, Value lhs, Value rhs) {
    return Toy.binary(builder.locateAt(place), unshaped, operator, lhs, rhs);
  }

  private Value constant(Location place, double[] numbers, long... shape) {
    DenseElementsAttr value =
        DenseElementsAttr.ofDoubles(Toy.shaped(builder.context(), shape), numbers);
    return Toy.constant(builder.locateAt(place), unshaped, value);
  }

  private static <T> T find(Location place, String kind, String name, Map<String, T> known) {
    T found = known.get(name);
    if (found == null) {
      throw MlirException.at(
          place, "there is no %s '%s'%s", kind, name, Spelling.hint(name, known.keySet()));
    }
    return found;
  }
}
