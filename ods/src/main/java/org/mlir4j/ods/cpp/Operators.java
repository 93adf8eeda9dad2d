package org.mlir4j.ods.cpp;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Literals, comparisons and arithmetic. */
final class Operators {
  private Operators() {}

  static Term number(String text) {
    try {
      String lower = text.toLowerCase(Locale.ROOT);
      boolean hex = lower.startsWith("0x");
      if (!hex && (lower.contains(".") || lower.contains("e"))) {
        double value = Double.parseDouble(text);
        return Term.constant(value, Double.toString(value));
      }
      int end = lower.length();
      while ("ul".indexOf(lower.charAt(end - 1)) >= 0) {
        end--;
      }
      long value =
          Long.parseUnsignedLong(
              lower.substring(hex ? 2 : 0, end), hex ? 16 : lower.startsWith("0") ? 8 : 10);
      return Term.constant(value, value == (int) value ? Long.toString(value) : value + "L");
    } catch (NumberFormatException e) {
      throw new NotUnderstood(text);
    }
  }

  static Term list(List<Term> members) {
    Class<?> element = members.isEmpty() ? Long.class : members.getFirst().type();
    StringJoiner java =
        new StringJoiner(", ", members.isEmpty() ? "List.<Long>of(" : "List.of(", ")");
    for (Term member : members) {
      if (member.type() != element) {
        throw new NotUnderstood("a list of several types");
      }
      java.add(boxable(member));
    }
    return new Term(
            List.class,
            java.toString(),
            variables ->
                members.stream().map(member -> member.evaluator().evaluate(variables)).toList())
        .holding(element);
  }

  /** Java that gives a Long where an object is wanted, and never an Integer. */
  static String boxable(Term term) {
    return !term.isA(Long.class)
        ? term.java()
        : term.java().matches("\\d+") ? term.java() + "L" : "(long) " + term.java();
  }

  /** Java that gives an int. */
  static String narrow(Term term) {
    return term.java().matches("\\d+") ? term.java() : "(int) " + term.java();
  }

  static Term binary(String operator, Term left, Term right) {
    String java = left.java() + " " + operator + " " + right.java();
    if (left.isA(Long.class) && right.isA(Long.class)) {
      return "+-*/%|".contains(operator)
          ? left.<Long, Long>with(
              right, Long.class, "(" + java + ")", (a, b) -> arithmetic(operator, a, b))
          : left.<Long, Long>with(
              right, Boolean.class, java, (a, b) -> compare(operator, Long.compare(a, b)));
    }
    if (operator.equals("-") && left.java().equals("0") && right.isA(Double.class)) {
      return right.<Double>map(Double.class, "-@", value -> -value);
    }
    if (!operator.equals("==") && !operator.equals("!=")) {
      throw new NotUnderstood("operator " + operator);
    }
    if (left.isA(Number.class)
        || right.isA(Number.class)
        || left.isA(Boolean.class)
        || right.isA(Boolean.class)
        || left.isA(List.class) != right.isA(List.class)
        || left.isA(String.class) != right.isA(String.class)) {
      throw new NotUnderstood("operator " + operator);
    }
    boolean equal = operator.equals("==");
    return left.with(
        right,
        Boolean.class,
        (equal ? "" : "!") + left.java() + ".equals(" + right.java() + ")",
        (a, b) -> a.equals(b) == equal);
  }

  private static long arithmetic(String operator, long a, long b) {
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> a / b;
      case "%" -> a % b;
      default -> a | b;
    };
  }

  private static boolean compare(String operator, int order) {
    return switch (operator) {
      case "==" -> order == 0;
      case "!=" -> order != 0;
      case "<" -> order < 0;
      case "<=" -> order <= 0;
      case ">" -> order > 0;
      default -> order >= 0;
    };
  }
}
