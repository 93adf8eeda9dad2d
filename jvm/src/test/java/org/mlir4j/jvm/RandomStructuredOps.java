package org.mlir4j.jvm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a program that applies a random {@code linalg.generic}: elementwise, reducing, contracting
 * or convolving.
 */
final class RandomStructuredOps extends RandomText {
  private final List<Integer> ranges = new ArrayList<>();
  private final boolean dynamic = chance(0.5);
  private final String type = pick("f32", "f32", "f64", "i32", "i64", "i16");
  private final boolean real = type.startsWith("f");

  /** Each subscript is a sum of loops. */
  private record Operand(String element, List<List<Integer>> subscripts) {}

  private record Placed(String buffer, long length, String value, String type) {}

  private RandomStructuredOps(long seed) {
    super(seed);
  }

  static String program(int seed) {
    return new RandomStructuredOps(seed).write();
  }

  private String write() {
    boolean contracts = chance(0.45);
    int loops = contracts ? 3 + random.nextInt(3) : 1 + random.nextInt(4);
    do {
      ranges.clear();
      IntStream.range(0, loops)
          .forEach(_ ->
              ranges.add(
                  chance(0.02)
                      ? 0
                      : pick(1, 2, 3, 5, 8, 13, 17, 32, 37, 67, 131, 263, 1031, 20011)));
    } while (size(all()) > (contracts ? 600_000 : 60_000)
        || (size(all()) < (contracts ? 33_000 : 4_200) && !(dynamic && chance(0.1))));
    List<Operand> operands = contracts ? contraction() : general();
    line("func.func @main() {");
    List<Placed> placed = operands.stream().map(this::place).toList();
    Placed result = placed.getLast();
    List<Placed> inputs = placed.subList(0, placed.size() - 1);
    List<List<Integer>> kept = operands.getLast().subscripts;
    line(
        "linalg.generic {indexing_maps = [%s], iterator_types = [%s]} ins(%s : %s) outs(%s : %s) {",
        join(
            operands,
            each ->
                "affine_map<(%s) -> (%s)>"
                    .formatted(
                        join(all(), loop -> "d" + loop),
                        join(
                            each.subscripts,
                            sum ->
                                sum.stream()
                                    .map(loop -> "d" + loop)
                                    .collect(Collectors.joining(" + "))))),
        join(all(), loop -> kept.contains(List.of(loop)) ? "\"parallel\"" : "\"reduction\""),
        join(inputs, Placed::value),
        join(inputs, Placed::type),
        result.value,
        result.type);
    line(
        "^bb0(%%a: %s, %%b: %s, %%c: %s):", operands.get(0).element, operands.get(1).element, type);
    line(
        "linalg.yield %s : %s\n}",
        contracts
            ? arith(
                "add",
                "%c",
                arith("mul", widen("%a", operands.get(0)), widen("%b", operands.get(1))))
            : body(),
        type);
    show(result.buffer, type, result.length);
    line("return\n}");
    return text();
  }

  private List<Integer> all() {
    return IntStream.range(0, ranges.size()).boxed().toList();
  }

  private long size(List<Integer> loops) {
    return loops.stream()
        .mapToLong(loop -> Math.max(1, ranges.get(loop)))
        .reduce(1, (a, b) -> Math.min(a * b, 1 << 30));
  }

  private static <T> String join(List<T> items, Function<T, String> text) {
    return items.stream().map(text).collect(Collectors.joining(", "));
  }

  private Operand operand(String element, List<Integer> loops) {
    List<List<Integer>> subscripts = new ArrayList<>(loops.stream().map(List::of).toList());
    if (chance(0.3)) {
      Collections.shuffle(subscripts, random);
    }
    return new Operand(element, subscripts);
  }

  /**
   * Loop 0 is a row, 1 is summed and 2 is a column; further ones join any group, or slide a window.
   */
  private List<Operand> contraction() {
    List<List<Integer>> loops =
        Stream.of(List.of(0, 1), List.of(1, 2), List.of(0, 2))
            .<List<Integer>>map(ArrayList::new)
            .toList();
    boolean slides = ranges.size() > 3 && !ranges.contains(0) && chance(0.4);
    for (int loop = slides ? 4 : 3; loop < ranges.size(); loop++) {
      int without = random.nextInt(4);
      for (int i = 0; i < 3; i++) {
        if (i != without) {
          loops.get(i).add(random.nextInt(2), loop);
        }
      }
    }
    if (slides) {
      loops.get(1).addFirst(3);
    }
    Supplier<String> factor = () -> chance(0.8) ? type : real ? "f16" : "i8";
    Operand left = operand(factor.get(), loops.get(0));
    left.subscripts.replaceAll(sum -> slides && sum.equals(List.of(0)) ? List.of(0, 3) : sum);
    return List.of(left, operand(factor.get(), loops.get(1)), operand(type, loops.get(2)));
  }

  private List<Operand> general() {
    Supplier<List<Integer>> some =
        () -> chance(0.5) ? all() : all().stream().filter(_ -> chance(0.6)).toList();
    return List.of(operand(type, all()), operand(type, some.get()), operand(type, some.get()));
  }

  /** A view of a new buffer: dense, or with an offset and gaps. */
  private Placed place(Operand operand) {
    List<Integer> sizes =
        operand.subscripts.stream()
            .map(sum -> sum.stream().mapToInt(ranges::get).sum() - sum.size() + 1)
            .toList();
    boolean dense = chance(0.7);
    List<Long> strides = new ArrayList<>();
    long length = dense ? 1 : pick(1, 1, 2);
    for (int size : sizes.reversed()) {
      strides.addFirst(length);
      length = dense ? length * size : length * Math.max(1, size) + random.nextInt(2);
    }
    int offset = dense ? 0 : random.nextInt(5);
    String buffer = buffer(operand.element, length + offset);
    Function<String, String> shape =
        layout ->
            "memref<%s%s%s>"
                .formatted(
                    sizes.stream()
                        .map(size -> (dynamic ? "?" : size) + "x")
                        .collect(Collectors.joining()),
                    operand.element,
                    layout);
    String viewType =
        shape.apply(dense ? "" : ", strided<%s, offset: %s>".formatted(strides, offset));
    String view =
        value(
            "memref.reinterpret_cast %s to offset: [%s], sizes: [%s], strides: [%s] : memref<%sx%s> to %s",
            buffer,
            offset,
            join(sizes, size -> dynamic ? index(size) : size.toString()),
            join(
                IntStream.range(0, sizes.size()).boxed().toList(),
                d ->
                    dense && dynamic && d < sizes.size() - 1
                        ? index(
                            sizes.subList(d + 1, sizes.size()).stream()
                                .mapToLong(size -> size)
                                .reduce(1, (a, b) -> a * b))
                        : strides.get(d).toString()),
            length + offset,
            operand.element,
            viewType);
    return new Placed(buffer, length + offset, view, viewType);
  }

  private String widen(String element, Operand operand) {
    return operand.element.equals(type)
        ? element
        : value("arith.%s %s : %s to %s", real ? "extf" : "extsi", element, operand.element, type);
  }

  private String arith(String stem, String a, String b) {
    return value("arith.%s%s %s, %s : %s", stem, real ? "f" : "i", a, b, type);
  }

  private String body() {
    String term = arith(pick("add", "sub", "mul"), "%a", "%b");
    if (chance(0.3)) {
      String less = value("arith.cmp%s, %s, %%a : %s", real ? "f olt" : "i slt", term, type);
      term = value("arith.select %s, %%b, %s : %s", less, term, type);
    }
    if (chance(0.2)) {
      String low =
          value(
              "arith.andi %s, %s : index",
              value("linalg.index %s : index", random.nextInt(ranges.size())), index(7));
      String number = value("arith.index_cast %s : index to %s", low, real ? "i32" : type);
      term = arith("add", term, real ? value("arith.sitofp %s : i32 to %s", number, type) : number);
    }
    return switch (random.nextInt(5)) {
      case 0 -> term;
      case 1 -> arith("sub", term, "%c");
      case 2 -> arith(real ? "maximum" : "maxs", "%c", term);
      default -> arith("add", term, "%c");
    };
  }
}
