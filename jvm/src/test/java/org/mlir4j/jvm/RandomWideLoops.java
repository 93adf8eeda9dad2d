package org.mlir4j.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes a program of loop nests that are long enough for vectors and threads. Its floats round, so
 * a changed order shows.
 */
final class RandomWideLoops extends RandomText {
  private static final int SIDE = 90;

  private final String type = pick("f32", "f64", "i32", "i64");
  private final boolean real = type.startsWith("f");
  private final String matrix = "memref<%1$sx%1$sx%2$s>".formatted(SIDE, type);
  private final List<String> indices = new ArrayList<>();

  private RandomWideLoops(long seed) {
    super(seed);
  }

  static String program(int seed) {
    return new RandomWideLoops(seed).write();
  }

  private String write() {
    line("func.func @kernel(%%a: %1$s, %%b: %1$s, %%c: %1$s, %%n: index) {", matrix);
    line("%%factor = arith.constant %s : %s", real ? "0.3" : "3", type);
    nest(2 + random.nextInt(2));
    line("return\n}\nfunc.func @main() {");
    List<String> buffers = Stream.generate(() -> buffer(type, SIDE * SIDE)).limit(3).toList();
    List<String> views =
        buffers.stream()
            .map(buffer ->
                value(
                    "memref.expand_shape %s [[0, 1]] output_shape [%s, %s] : memref<%sx%s> into %s",
                    buffer, SIDE, SIDE, SIDE * SIDE, type, matrix))
            .toList();
    line(
        "call @kernel(%1$s, %2$s, %3$s, %4$s) : (%5$s, %5$s, %5$s, index) -> ()",
        views.get(0),
        views.get(1),
        views.get(chance(0.15) ? 0 : 2),
        index(pick(0, 1, 2, 3, 19, 67, 83, 88)),
        matrix);
    buffers.forEach(buffer -> show(buffer, type, SIDE * SIDE));
    line("return\n}");
    return text();
  }

  private String range() {
    return pick(
        "2 to 88",
        "2 to 88",
        "2 to %n",
        "2 to %n",
        "3 to 70",
        "2 to 88 step 3",
        indices.isEmpty() ? "5 to 58" : "2 to affine_map<(d) -> (d)>(" + indices.getLast() + ")");
  }

  private void nest(int depth) {
    if (depth == 0) {
      // A sum into memory, over whichever loops the subscripts leave out.
      boolean sums = chance(0.4);
      String place =
          sums
              ? pick(indices.getFirst(), "7")
                  + ", "
                  + pick(indices.getLast(), indices.get(indices.size() - 2))
              : subscripts();
      line(
          "affine.store %s, %%c[%s] : %s",
          sums
              ? arith("add", value("affine.load %%c[%s] : %s", place, matrix), expression(1))
              : expression(2),
          place,
          matrix);
      return;
    }
    String index = name();
    line("affine.for %s = %s {", index, range());
    indices.add(index);
    nest(depth - 1);
    indices.removeLast();
    line("}");
  }

  private String subscripts() {
    return subscript(indices.get(indices.size() - 2)) + ", " + subscript(indices.getLast());
  }

  private String subscript(String usual) {
    return chance(0.75)
        ? usual
        : pick(
            usual + " + 1",
            usual + " - 2",
            indices.getFirst(),
            indices.getFirst(),
            "7",
            "symbol(%n)");
  }

  private String arith(String stem, String a, String b) {
    return value("arith.%s%s %s, %s : %s", stem, real ? "f" : "i", a, b, type);
  }

  private String expression(int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(8)) {
      case 0 -> value("affine.load %s[%s] : %s", pick("%a", "%b", "%c"), subscripts(), matrix);
      case 1 -> choice(depth);
      case 2 -> indices.size() > 2 ? expression(depth) : sum();
      default ->
          arith(
              "mul",
              arith(
                  pick("add", "sub", real ? "minnum" : "mins"),
                  expression(depth - 1),
                  expression(depth - 1)),
              "%factor");
    };
  }

  private String choice(int depth) {
    String less =
        value(
            "arith.cmp%s, %s, %%factor : %s",
            real ? "f " + pick("olt", "uge", "one") : "i " + pick("slt", "ugt"),
            expression(0),
            type);
    String other = expression(depth - 1);
    String result = value("scf.if %s -> %s {", less, type);
    line(
        "scf.yield %s : %s\n} else {\nscf.yield %s : %s\n}",
        chance(0.7) ? arith("mul", other, other) : expression(0), type, other, type);
    return result;
  }

  private String sum() {
    String index = name();
    String carried = name();
    String result =
        value("affine.for %s = %s iter_args(%s = %%factor) -> %s {", index, range(), carried, type);
    indices.add(chance(0.5) ? indices.size() : indices.size() - 1, index);
    String next = arith("add", carried, expression(1));
    indices.remove(index);
    line("affine.yield %s : %s\n}", next, type);
    return result;
  }
}
