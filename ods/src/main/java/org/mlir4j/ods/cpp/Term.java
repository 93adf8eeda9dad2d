package org.mlir4j.ods.cpp;

import java.util.HexFormat;
import java.util.NoSuchElementException;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;

/**
 * An expression that is understood, in two forms: as Java source, and ready to evaluate.
 *
 * @param type of its value. An integer is a Long, and any sequence a List
 * @param element the type of a list's members
 * @param definition the full name of the dialect's type or attribute that the value is known to be
 */
public record Term(
    Class<?> type,
    Class<?> element,
    @Nullable String definition,
    String java,
    Evaluator evaluator) {
  /** Holds always. */
  public static final Term TRUE = constant(true, "true");

  static final Term FALSE = constant(false, "false");
  static final int MOST_VARIABLES = 8;

  /** Works out a value from the variables, of which the first is the subject. */
  public interface Evaluator {
    /** The value. */
    Object evaluate(Object[] variables);
  }

  /** A term whose type says all that is known of it. */
  public Term(Class<?> type, String java, Evaluator evaluator) {
    this(type, Object.class, null, java, evaluator);
  }

  /** The subject itself, under a Java name. */
  public static Term subject(Class<?> type, String name) {
    return new Term(type, name, variables -> variables[0]);
  }

  static Term constant(Object value, String java) {
    return new Term(value.getClass(), java, _ -> value);
  }

  /** A function of this term. In the pattern, {@code @} stands for this term's Java. */
  @SuppressWarnings("unchecked") // Terms are typed as they are made.
  public <T> Term map(Class<?> result, String pattern, Function<T, Object> function) {
    int at = pattern.indexOf('@');
    return new Term(
        result,
        pattern.substring(0, at) + java + pattern.substring(at + 1),
        variables -> function.apply((T) evaluator.evaluate(variables)));
  }

  @SuppressWarnings("unchecked") // As above.
  <T, U> Term with(Term other, Class<?> result, String source, BiFunction<T, U, Object> function) {
    return new Term(
        result,
        source,
        variables ->
            function.apply(
                (T) evaluator.evaluate(variables), (U) other.evaluator.evaluate(variables)));
  }

  /** This list, with the type of its members. */
  public Term holding(Class<?> members) {
    return new Term(type, members, definition, java, evaluator);
  }

  boolean isA(Class<?> kind) {
    return kind.isAssignableFrom(type);
  }

  /** Whether this is a condition that tests nothing. */
  public boolean isTrue() {
    return java.equals("true");
  }

  /** The value for a subject, or null if a part of it is not what the expression takes it for. */
  public @Nullable Object valueFor(Object subject) {
    Object[] variables = new Object[MOST_VARIABLES];
    variables[0] = subject;
    return tryEvaluate(variables);
  }

  @Nullable Object tryEvaluate(Object[] variables) {
    try {
      return evaluator.evaluate(variables);
    } catch (ClassCastException
        | IndexOutOfBoundsException
        | NoSuchElementException
        | ArithmeticException
        | IllegalStateException
        | MlirException e) {
      return null;
    }
  }

  /** Whether this condition holds of a subject. */
  public boolean holdsOf(Object subject) {
    return valueFor(subject) instanceof Boolean truth && truth;
  }

  /** A text as a Java literal, in printable ASCII. */
  public static String quoted(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int known = "\"\\\n\r\t".indexOf(c);
      if (known >= 0) {
        out.append('\\').append("\"\\nrt".charAt(known));
      } else if (c < ' ' || c > '~') {
        out.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        out.append(c);
      }
    }
    return out.append('"').toString();
  }
}
