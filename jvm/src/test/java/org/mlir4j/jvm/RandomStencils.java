package org.mlir4j.jvm;

import java.util.ArrayList;
import java.util.List;

/**
 * Writes an affine nest over two grids, whose loops may stop short of the edges, stride or depend
 * on themselves.
 */
final class RandomStencils extends RandomText {
  private static final String GRID = "memref<24x24xi32>";
  private final List<String> grids = new ArrayList<>();

  private final boolean transposed = chance(0.3);

  private RandomStencils(long seed) {
    super(seed);
  }

  static String program(int seed) {
    return new RandomStencils(seed).write();
  }

  private String write() {
    line("func.func @main() {");
    List<String> buffers = List.of(buffer("i32", 576), buffer("i32", 576));
    buffers.forEach(each ->
        grids.add(
            value(
                "memref.expand_shape %s [[0, 1]] output_shape [24, 24] : memref<576xi32> into %s",
                each, GRID)));
    line("%%seed = arith.constant %s : i32", pick(0, 1, 5));
    line("affine.for %%i = %s {", range());
    if (chance(0.3)) {
      line("%%total = affine.for %%j = %s iter_args(%%sum = %%seed) -> i32 {", range());
      line(
          "affine.yield %s : i32\n}",
          value(
              "arith.%s %%sum, %s : i32",
              pick("addi", "muli", "maxsi", "minui", "andi", "xori", "subi"), term()));
      line("affine.store %%total, %s[0, %%i] : %s", grids.getLast(), GRID);
    } else {
      line("affine.for %%j = %s {", chance(0.1) ? "1 to affine_map<(d) -> (d)>(%i)" : range());
      line("affine.store %s, %s[%s] : %s\n}", term(), grids.getLast(), subscripts(), GRID);
    }
    line("}");
    show(buffers.getLast(), "i32", 576);
    line("return\n}");
    return text();
  }

  private String range() {
    return "%s to %s step %s"
        .formatted(pick(1, 1, 4), pick(1, 9, 12, 17, 20, 23), pick(1, 1, 1, 1, 1, 2));
  }

  private String subscripts() {
    return chance(0.8)
        ? (transposed
            ? pick("%j, %i", "%j + 1, %i")
            : pick("%i, %j", "%i, %j", "%i, %j + 1", "%i - 1, %j - 1"))
        : pick(
            "%j, %i",
            "%i, 3",
            "2, %j",
            "%j, %j",
            "%i, 23 - %j",
            "%i, %j floordiv 2",
            "%i, %j mod 8",
            "%i, %j mod 6",
            "%i, (%j * 2) mod 24",
            "0, (%i + %j) mod 24");
  }

  private String load() {
    return value("affine.load %s[%s] : %s", grids.get(chance(0.8) ? 0 : 1), subscripts(), GRID);
  }

  private String term() {
    return value(
        "arith.%s %s, %s : i32",
        pick("addi", "subi", "muli"), load(), chance(0.3) ? "%seed" : load());
  }
}
