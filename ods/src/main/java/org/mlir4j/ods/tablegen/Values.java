package org.mlir4j.ods.tablegen;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.mlir4j.ir.MlirException;

/**
 * What all values have in common. A value is a Long, a String, a List, or one of {@link Bits},
 * {@link Dag}, {@link Def} and {@link Unset}.
 */
final class Values {
  /** The most elements of a list, or bytes of a string, that an operator may make. */
  static final int LONGEST = 1 << 24;

  private Values() {}

  /** As it would be written. */
  static String show(Object value) {
    return value instanceof String text
        ? '"' + text + '"'
        : value instanceof List<?> list
            ? list.stream().map(Values::show).collect(Collectors.joining(", ", "[", "]"))
            : value.toString();
  }

  static MlirException mismatch(Object wanted, Object value) {
    String shown = show(value);
    return MlirException.of(
        "expected %s, and found %s",
        wanted, shown.length() > 200 ? shown.substring(0, 200) + "..." : shown);
  }

  static long number(Object value) {
    Long number =
        value instanceof Long plain ? plain : value instanceof Bits bits ? bits.number() : null;
    if (number == null) {
      throw mismatch("a number", value);
    }
    return number;
  }

  static Long truth(boolean holds) {
    return holds ? 1L : 0L;
  }

  static String string(Object value) {
    return as(String.class, "a string", value);
  }

  static Dag dag(Object value) {
    return as(Dag.class, "a dag", value);
  }

  static Def def(Object value) {
    return as(Def.class, "a record", value);
  }

  @SuppressWarnings("unchecked") // No list is changed once it is a value.
  static List<Object> list(Object value) {
    return as(List.class, "a list", value);
  }

  private static <T> T as(Class<T> kind, String what, Object value) {
    if (!kind.isInstance(value)) {
      throw mismatch(what, value);
    }
    return kind.cast(value);
  }

  /** A string, a record's name, or a number's digits. */
  static String text(Object value) {
    return value instanceof String text
        ? text
        : value instanceof Def def ? def.name() : Long.toString(number(value));
  }

  static int size(long size) {
    if (size < 0 || size > LONGEST) {
      throw MlirException.of("the size %s is not between 0 and the limit of %s", size, LONGEST);
    }
    return (int) size;
  }

  static <T> T at(List<T> list, long index) {
    if (index < 0 || index >= list.size()) {
      throw MlirException.of("there is no position %s among %s", index, list.size());
    }
    return list.get((int) index);
  }

  static List<Object> join(List<Object> first, List<Object> second) {
    List<Object> both = new ArrayList<>(size((long) first.size() + second.size()));
    both.addAll(first);
    both.addAll(second);
    return both;
  }

  static String join(String first, String second) {
    size((long) first.length() + second.length());
    return first.concat(second);
  }
}
