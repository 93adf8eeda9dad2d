package com.example.embed;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;

/** Turns text such as {@code price * (1 - discount) > 10 and quantity < 24} into ops on one row. */
final class Expression {
  private static final Pattern TOKEN = Pattern.compile("[\\w.]+|[<>]=?|\\S");
  private static final Map<String, CmpFPredicate> COMPARISONS =
      Map.of(
          "<",
          CmpFPredicate.OLT,
          "<=",
          CmpFPredicate.OLE,
          ">",
          CmpFPredicate.OGT,
          ">=",
          CmpFPredicate.OGE,
          "=",
          CmpFPredicate.OEQ);
  private static final Map<String, Integer> STRENGTHS =
      Map.of("or", 1, "and", 2, "+", 4, "-", 4, "*", 5, "/", 5);

  private final Builder builder;
  private final Map<String, Value> row;
  private final Deque<String> tokens;

  private Expression(Builder builder, Map<String, Value> row, String text) {
    this.builder = builder;
    this.row = row;
    tokens = new ArrayDeque<>(TOKEN.matcher(text).results().map(MatchResult::group).toList());
  }

  static Value build(Builder builder, Map<String, Value> row, String text) {
    Expression expression = new Expression(builder, row, text);
    Value value = expression.strongerThan(0);
    if (!expression.tokens.isEmpty()) {
      throw new IllegalArgumentException(
          "unexpected '" + expression.tokens.peek() + "' in " + text);
    }
    return value;
  }

  private static int strength(String operator) {
    return COMPARISONS.containsKey(operator) ? 3 : STRENGTHS.getOrDefault(operator, 0);
  }

  private Value strongerThan(int weakest) {
    Value left = operand();
    while (!tokens.isEmpty() && strength(tokens.peek()) > weakest) {
      String operator = tokens.remove();
      Value right = strongerThan(strength(operator));
      left =
          switch (operator) {
            case "or" -> Arith.ori(builder, left, right);
            case "and" -> Arith.andi(builder, left, right);
            case "+" -> Arith.addf(builder, left, right);
            case "-" -> Arith.subf(builder, left, right);
            case "*" -> Arith.mulf(builder, left, right);
            case "/" -> Arith.divf(builder, left, right);
            default -> Arith.cmpf(builder, COMPARISONS.get(operator), left, right);
          };
    }
    return left;
  }

  private Value operand() {
    String token = tokens.isEmpty() ? "the end" : tokens.remove();
    if (token.equals("(")) {
      Value inner = strongerThan(0);
      if (!")".equals(tokens.poll())) {
        throw new IllegalArgumentException("a ')' is missing");
      }
      return inner;
    }
    if (token.matches("\\d+(\\.\\d+)?")) {
      return Arith.constantFloat(builder, builder.context().f64(), Double.parseDouble(token));
    }
    if (!row.containsKey(token)) {
      throw new IllegalArgumentException("expected a number or a column, and found " + token);
    }
    return row.get(token);
  }
}
