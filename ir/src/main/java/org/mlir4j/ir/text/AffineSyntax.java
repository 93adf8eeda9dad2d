package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.affine.IntegerSet;

/** The grammar of affine maps and sets, whose inputs are either declared names or SSA values. */
final class AffineSyntax {
  private final Parser in;
  private final Map<String, AffineExpr> inputs = new HashMap<>();
  private final List<ValueName> dimValues = new ArrayList<>();
  private final List<ValueName> symbolValues = new ArrayList<>();
  private @Nullable OpParser values;
  private int dimCount;
  private int symbolCount;

  AffineSyntax(Parser in) {
    this.in = in;
  }

  /** {@code <(d0)[s0] -> (results)>} */
  AffineMap map() {
    in.expect('<');
    AffineMap map = bareMap();
    in.expect('>');
    return map;
  }

  /** {@code (d0)[s0] -> (results)} */
  AffineMap bareMap() {
    declareInputs();
    in.expect("->");
    List<AffineExpr> results = in.delimited('(', this::sum, ')');
    return AffineMap.of(dimCount, symbolCount, results);
  }

  /** {@code <(d0)[s0] : (constraints)>} */
  IntegerSet set() {
    in.expect('<');
    declareInputs();
    in.expect(':');
    List<IntegerSet.Constraint> constraints = in.delimited('(', this::constraint, ')');
    in.expect('>');
    return IntegerSet.of(
        dimCount,
        symbolCount,
        constraints.isEmpty()
            ? List.of(new IntegerSet.Constraint(AffineExpr.constant(0), true))
            : constraints);
  }

  /** The expressions that the reader takes, over SSA values. */
  AffineApplication application(
      OpParser parser, Function<Supplier<AffineExpr>, List<AffineExpr>> reader) {
    values = parser;
    List<AffineExpr> results = reader.apply(this::sum);
    dimValues.addAll(symbolValues);
    return new AffineApplication(AffineMap.of(dimCount, symbolCount, results), dimValues);
  }

  private void declareInputs() {
    in.delimited('(', () -> declare(AffineExpr.dim(dimCount++)), ')');
    if (in.at('[')) {
      in.delimited('[', () -> declare(AffineExpr.symbol(symbolCount++)), ']');
    }
  }

  private AffineExpr declare(AffineExpr input) {
    int start = in.position;
    String name = in.keyword();
    if (inputs.put(name, input) != null) {
      throw in.errorAt(start, "'%s' is declared twice", name);
    }
    return input;
  }

  private IntegerSet.Constraint constraint() {
    AffineExpr left = sum();
    int relation = in.peek;
    if (!(in.accept('>') || in.accept('<') || in.accept('=')) || !in.accept('=')) {
      throw in.expected("'>=', '<=' or '=='");
    }
    AffineExpr right = sum();
    return new IntegerSet.Constraint(
        relation == '<' ? right.sub(left) : left.sub(right), relation == '=');
  }

  private AffineExpr sum() {
    AffineExpr sum = product();
    while (in.at('+') || in.at('-')) {
      boolean adds = in.at('+');
      in.advanceTo(in.position + 1);
      sum = withinLimit(adds ? sum.add(product()) : sum.sub(product()));
    }
    return sum;
  }

  private AffineExpr product() {
    AffineExpr left = operand();
    while (true) {
      int start = in.position;
      AffineExpr.Kind kind =
          in.accept('*')
              ? AffineExpr.Kind.MUL
              : in.accept("floordiv")
                  ? AffineExpr.Kind.FLOOR_DIV
                  : in.accept("ceildiv")
                      ? AffineExpr.Kind.CEIL_DIV
                      : in.accept("mod") ? AffineExpr.Kind.MOD : null;
      if (kind == null) {
        return left;
      }
      AffineExpr right = operand();
      if (!right.isSymbolicOrConstant()
          && !(kind == AffineExpr.Kind.MUL && left.isSymbolicOrConstant())) {
        throw in.errorAt(
            start,
            "this is not affine: %s of '%s' must be free of dimensions",
            kind == AffineExpr.Kind.MUL ? "one side" : "the right side",
            kind.spelling());
      }
      left = withinLimit(AffineExpr.binary(kind, left, right));
    }
  }

  private AffineExpr withinLimit(AffineExpr expr) {
    if (Nesting.exceedsLimit(expr.depth())) {
      throw in.error("this expression nests deeper than the limit of %s", Nesting.LIMIT);
    }
    return expr;
  }

  private AffineExpr operand() {
    if (in.accept('(')) {
      AffineExpr inner = in.nested(this::sum);
      in.expect(')');
      return inner;
    }
    if (in.accept('-')) {
      boolean literal = Scanner.isDigit(in.peek);
      AffineExpr operand = in.nested(this::operand);
      // The digits of the least constant have been read as that constant already.
      return literal
              && operand instanceof AffineExpr.Constant least
              && least.value() == Long.MIN_VALUE
          ? operand
          : operand.negate();
    }
    if (Scanner.isDigit(in.peek)) {
      return constant();
    }
    if (values != null) {
      return value(values);
    }
    int start = in.position;
    if (!in.atKeyword()) {
      throw in.expected("an affine expression");
    }
    String name = in.keyword();
    AffineExpr input = inputs.get(name);
    if (input == null) {
      throw in.errorAt(start, "'%s' is not a declared dimension or symbol", name);
    }
    return input;
  }

  /** 2^63 is allowed after a minus, as the least constant is printed that way. */
  private AffineExpr constant() {
    boolean negated = in.byteAt(in.lastEnd - 1) == '-';
    NumberLiteral literal = NumberLiteral.read(in);
    long value = literal.toInteger(negated ? in.context.i64() : in.context.index()).longValue();
    if (value < 0 && value != Long.MIN_VALUE) {
      throw in.errorAt(literal.start(), "this number is out of range for index");
    }
    return AffineExpr.constant(value);
  }

  private AffineExpr value(OpParser parser) {
    boolean symbol = in.accept("symbol");
    if (symbol) {
      in.expect('(');
    }
    ValueName name = parser.operand();
    if (symbol) {
      in.expect(')');
    }
    return inputs.computeIfAbsent(
        name.toString(),
        _ -> {
          (symbol ? symbolValues : dimValues).add(name);
          return symbol ? AffineExpr.symbol(symbolCount++) : AffineExpr.dim(dimCount++);
        });
  }
}
