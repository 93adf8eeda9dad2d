package org.mlir4j.ods.tablegen;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.LongBinaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;

/** The bang operators that only compute on the values of their operands. */
final class Operators {
  /** It takes from {@code fewest} to {@code most} operands. */
  record Operator(int fewest, int most, Function<List<Object>, Object> function) {}

  private static final Map<String, Operator> ALL = new HashMap<>();

  static {
    addNumbers();
    addStrings();
    addLists();
    addDags();
    unary("initialized", a -> Values.truth(a != Unset.VALUE));
    unary("repr", Operators::describe);
    binary("eq", (a, b) -> Values.truth(areEqual(a, b)));
    binary("ne", (a, b) -> Values.truth(!areEqual(a, b)));
    Map.<String, IntPredicate>of(
            "lt",
            order -> order < 0,
            "le",
            order -> order <= 0,
            "gt",
            order -> order > 0,
            "ge",
            order -> order >= 0)
        .forEach((name, test) ->
            binary(
                name,
                (a, b) ->
                    Values.truth(
                        test.test(
                            a instanceof String text
                                ? text.compareTo(Values.string(b))
                                : Long.compare(Values.number(a), Values.number(b))))));
    unary("size", a -> (long) size(a));
    unary("empty", a -> Values.truth(size(a) == 0));
  }

  private Operators() {}

  static Map<String, Operator> all() {
    return Collections.unmodifiableMap(ALL);
  }

  private static void add(
      String name, int fewest, int most, Function<List<Object>, Object> function) {
    ALL.put(name, new Operator(fewest, most, function));
  }

  private static void unary(String name, UnaryOperator<Object> function) {
    add(name, 1, 1, in -> function.apply(in.getFirst()));
  }

  private static void binary(String name, BinaryOperator<Object> function) {
    add(name, 2, 2, in -> function.apply(in.get(0), in.get(1)));
  }

  private static void chain(String name, BinaryOperator<Object> function) {
    add(
        name,
        2,
        Integer.MAX_VALUE,
        in -> {
          Object result = in.getFirst();
          for (int i = 1; i < in.size(); i++) {
            result = function.apply(result, in.get(i));
          }
          return result;
        });
  }

  private static BinaryOperator<Object> onNumbers(LongBinaryOperator function) {
    return (a, b) -> function.applyAsLong(Values.number(a), Values.number(b));
  }

  private static void addNumbers() {
    chain("add", onNumbers(Long::sum));
    chain("mul", onNumbers((a, b) -> a * b));
    chain("xor", onNumbers((a, b) -> a ^ b));
    binary("sub", onNumbers((a, b) -> a - b));
    binary(
        "div",
        onNumbers((a, b) -> {
          if (b == 0 || (a == Long.MIN_VALUE && b == -1)) {
            throw MlirException.of("%s cannot be divided by %s", a, b);
          }
          return a / b;
        }));
    binary("shl", onNumbers((a, b) -> a << distance(b)));
    binary("sra", onNumbers((a, b) -> a >> distance(b)));
    binary("srl", onNumbers((a, b) -> a >>> distance(b)));
    unary("not", a -> Values.truth(Values.number(a) == 0));
    unary(
        "logtwo",
        a -> {
          if (Values.number(a) <= 0) {
            throw Values.mismatch("a positive number", a);
          }
          return Long.SIZE - 1L - Long.numberOfLeadingZeros(Values.number(a));
        });
  }

  private static long distance(long bits) {
    if (bits < 0 || bits >= Long.SIZE) {
      throw Values.mismatch("a shift of 0 to 63 bits", bits);
    }
    return bits;
  }

  private static void addStrings() {
    chain("strconcat", (a, b) -> Values.join(Values.string(a), Values.string(b)));
    unary("tolower", a -> Values.string(a).toLowerCase(Locale.ROOT));
    unary("toupper", a -> Values.string(a).toUpperCase(Locale.ROOT));
    binary(
        "interleave",
        (a, b) -> {
          StringJoiner joined = new StringJoiner(Values.string(b));
          Values.list(a).forEach(item -> Values.size(joined.add(Values.text(item)).length()));
          return joined.toString();
        });
    binary("match", (a, b) -> Values.truth(regex(b).matcher(Values.string(a)).find()));
    add(
        "substr",
        2,
        3,
        in -> {
          String rest = Values.string(in.get(0)).substring(position(in, 1));
          long length = in.size() > 2 ? Values.number(in.get(2)) : Long.MAX_VALUE;
          if (length < 0) {
            throw Values.mismatch("a length that is not negative", length);
          }
          return rest.substring(0, (int) Math.min(rest.length(), length));
        });
    add(
        "find",
        2,
        3,
        in ->
            (long)
                Values.string(in.get(0))
                    .indexOf(Values.string(in.get(1)), in.size() > 2 ? position(in, 2) : 0));
    add(
        "subst",
        3,
        3,
        in -> {
          if (!(in.get(0) instanceof String target && in.get(2) instanceof String text)) {
            return in.get(2).equals(in.get(0)) ? in.get(1) : in.get(2);
          }
          String replacement = Values.string(in.get(1));
          long size = text.length();
          for (int at = target.isEmpty() ? -1 : text.indexOf(target);
              at >= 0;
              at = text.indexOf(target, at + target.length())) {
            size += replacement.length() - target.length();
          }
          Values.size(size);
          return target.isEmpty() ? text : text.replace(target, replacement);
        });
  }

  static Pattern regex(Object text) {
    try {
      return Pattern.compile(Values.string(text));
    } catch (PatternSyntaxException e) {
      throw Values.mismatch("a regular expression", text);
    }
  }

  private static int position(List<Object> in, int operand) {
    long position = Values.number(in.get(operand));
    if (position < 0 || position > Values.string(in.getFirst()).length()) {
      throw Values.mismatch("a position in " + Values.show(in.getFirst()), position);
    }
    return (int) position;
  }

  private static void addLists() {
    chain("listconcat", (a, b) -> Values.join(Values.list(a), Values.list(b)));
    binary("listsplat", (a, b) -> Collections.nCopies(Values.size(Values.number(b)), a));
    binary(
        "listremove",
        (a, b) -> {
          Set<Object> unwanted = new HashSet<>(Values.list(b));
          return Values.list(a).stream().filter(item -> !unwanted.contains(item)).toList();
        });
    unary(
        "listflatten",
        a -> {
          List<List<Object>> parts =
              Values.list(a).stream()
                  .map(item -> item instanceof List ? Values.list(item) : List.of(item))
                  .toList();
          Values.size(parts.stream().mapToLong(List::size).sum());
          return parts.stream().flatMap(List::stream).toList();
        });
    unary("head", a -> Values.at(filled(a), 0));
    unary("tail", a -> filled(a).subList(1, size(a)));
    add(
        "range",
        1,
        3,
        in ->
            in.size() == 1
                ? range(
                    0,
                    in.getFirst() instanceof List<?> list
                        ? list.size()
                        : Values.number(in.getFirst()),
                    1)
                : range(
                    Values.number(in.get(0)),
                    Values.number(in.get(1)),
                    in.size() > 2 ? Values.number(in.get(2)) : 1));
  }

  private static List<Object> filled(Object list) {
    if (Values.list(list).isEmpty()) {
      throw Values.mismatch("a list that is not empty", list);
    }
    return Values.list(list);
  }

  static List<Object> range(long start, long end, long step) {
    if (step == 0) {
      throw Values.mismatch("a step other than 0", step);
    }
    boolean empty = step > 0 ? end <= start : end >= start;
    long count =
        empty
            ? 0
            : BigInteger.valueOf(end)
                .subtract(BigInteger.valueOf(start))
                .subtract(BigInteger.valueOf(Long.signum(step)))
                .divide(BigInteger.valueOf(step))
                .add(BigInteger.ONE)
                .min(BigInteger.valueOf(Long.MAX_VALUE))
                .longValue();
    return LongStream.range(0, Values.size(count)).<Object>mapToObj(i -> start + i * step).toList();
  }

  private static void addDags() {
    chain(
        "con",
        (a, b) -> {
          Dag first = Values.dag(a);
          Dag second = Values.dag(b);
          if (first.operator() != Unset.VALUE
              && second.operator() != Unset.VALUE
              && first.operator() != second.operator()) {
            throw Values.mismatch("a dag whose operator is " + first.operator(), b);
          }
          Values.size((long) size(a) + size(b));
          return new Dag(
              first.operator() == Unset.VALUE ? second.operator() : first.operator(),
              first.name() != null ? first.name() : second.name(),
              Stream.concat(first.arguments().stream(), second.arguments().stream()).toList());
        });
    add(
        "dag",
        3,
        3,
        in -> {
          int count = size(in.get(in.get(1) == Unset.VALUE ? 2 : 1));
          IntFunction<List<Object>> column =
              i ->
                  in.get(i) == Unset.VALUE
                      ? Collections.nCopies(count, Unset.VALUE)
                      : Values.list(in.get(i));
          if (column.apply(2).size() != count) {
            throw Values.mismatch(count + " names", in.get(2));
          }
          return new Dag(
              in.get(0),
              null,
              IntStream.range(0, count)
                  .mapToObj(
                      i -> new Dag.Argument(column.apply(1).get(i), name(column.apply(2).get(i))))
                  .toList());
        });
    unary("getdagop", a -> Values.dag(a).operator());
    unary(
        "getdagopname", a -> Objects.<Object>requireNonNullElse(Values.dag(a).name(), Unset.VALUE));
    binary("setdagop", (a, b) -> new Dag(Values.def(b), null, Values.dag(a).arguments()));
    binary(
        "setdagopname",
        (a, b) -> new Dag(Values.dag(a).operator(), name(b), Values.dag(a).arguments()));
    binary("getdagarg", (a, b) -> Values.dag(a).arguments().get(find(a, b)).value());
    binary(
        "getdagname",
        (a, b) ->
            Objects.<Object>requireNonNullElse(
                Values.dag(a).arguments().get(find(a, b)).name(), Unset.VALUE));
    add("setdagarg", 3, 3, in -> replace(in, old -> new Dag.Argument(in.get(2), old.name())));
    add(
        "setdagname",
        3,
        3,
        in -> replace(in, old -> new Dag.Argument(old.value(), name(in.get(2)))));
  }

  private static @Nullable String name(Object value) {
    return value == Unset.VALUE ? null : Values.string(value);
  }

  private static int find(Object dag, Object key) {
    List<Dag.Argument> arguments = Values.dag(dag).arguments();
    return IntStream.range(0, arguments.size())
        .filter(i ->
            key instanceof String ? key.equals(arguments.get(i).name()) : i == Values.number(key))
        .findFirst()
        .orElseThrow(() -> Values.mismatch("a dag with the argument " + Values.show(key), dag));
  }

  private static Dag replace(List<Object> in, UnaryOperator<Dag.Argument> change) {
    Dag dag = Values.dag(in.get(0));
    List<Dag.Argument> arguments = new ArrayList<>(dag.arguments());
    int at = find(dag, in.get(1));
    arguments.set(at, change.apply(arguments.get(at)));
    return new Dag(dag.operator(), dag.name(), arguments);
  }

  private static int size(Object value) {
    return value instanceof String text
        ? text.length()
        : value instanceof Dag dag ? dag.arguments().size() : Values.list(value).size();
  }

  private static boolean areEqual(Object a, Object b) {
    return a instanceof String
        ? a.equals(Values.string(b))
        : a instanceof Def ? a == Values.def(b) : Values.number(a) == Values.number(b);
  }

  /** A record with all its fields, or any other value as it would be written. */
  static String describe(Object value) {
    return !(value instanceof Def def)
        ? Values.show(value)
        : def.fields.entrySet().stream()
            .map(field ->
                "  "
                    + field.getValue().type
                    + " "
                    + field.getKey()
                    + " = "
                    + Values.show(field.getValue().get())
                    + ";\n")
            .collect(
                Collectors.joining(
                    "",
                    def.name()
                        + " {"
                        + (def.classes.isEmpty()
                            ? ""
                            : "\t// " + String.join(" ", def.classNames()))
                        + "\n",
                    "}\n"));
  }
}
