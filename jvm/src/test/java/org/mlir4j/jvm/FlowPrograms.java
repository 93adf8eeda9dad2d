package org.mlir4j.jvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Writes random programs that end, have no undefined behaviour, and print much of what they
 * compute.
 */
final class FlowPrograms {
  private static final List<String> TOTAL =
      List.of("addi", "subi", "muli", "andi", "ori", "xori", "minsi", "maxsi", "minui", "maxui");
  private static final List<String> BY_SMALL =
      List.of(
          "divsi",
          "divui",
          "remsi",
          "remui",
          "ceildivsi",
          "ceildivui",
          "floordivsi",
          "shli",
          "shrsi",
          "shrui");
  private static final List<String> PREDICATES =
      List.of("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge");

  private final Random random;
  private final StringBuilder text = new StringBuilder();
  private int names;

  FlowPrograms(long seed) {
    random = new Random(seed);
  }

  /**
   * A function whose blocks branch anywhere. Each burns fuel, and may use the values of the blocks
   * that dominate it.
   */
  String tangled(int blocks, int reach) {
    List<List<Integer>> successors = new ArrayList<>();
    for (int i = 0; i < blocks; i++) {
      List<Integer> targets = new ArrayList<>(List.of(i + 1));
      for (int n = random.nextInt(3); n > 0; n--) {
        targets.add(
            random.nextInt(5) == 0
                ? blocks
                : Math.clamp(i + 1 + random.nextInt(3) - random.nextInt(reach), 0, blocks));
      }
      successors.add(targets);
    }
    List<String> shared = start();
    line("%fuel = memref.alloca() : memref<i32>");
    line("memref.store " + constant(4 * blocks) + ", %fuel[] : memref<i32>");
    line("cf.br ^b0(%x : i32)");
    List<List<String>> defined = new ArrayList<>();
    for (int i = 0; i < blocks; i++) {
      List<String> values = new ArrayList<>(shared);
      for (int d = 0; d < i; d++) {
        if (dominates(successors, d, i)) {
          values.addAll(defined.get(d));
        }
      }
      line("^b" + i + "(%a" + i + ": i32):");
      int inherited = values.size();
      values.add("%a" + i);
      statements(values, 3, 0);
      defined.add(List.copyOf(values.subList(inherited, values.size())));
      branch(values, i, successors.get(i));
    }
    line("^b" + blocks + "(%last: i32):\nreturn %last, %y : i32, i32");
    return finish();
  }

  /** A function of nested conditionals and loops. */
  String structured() {
    List<String> values = start();
    statements(values, 14, 2);
    line("return " + pick(values) + ", " + pick(values) + " : i32, i32");
    return finish();
  }

  /** Every block is reached from the one before, so only a jump over a block avoids it. */
  private static boolean dominates(List<List<Integer>> successors, int above, int below) {
    Set<Integer> reached = new HashSet<>(Set.of(above));
    Deque<Integer> pending = new ArrayDeque<>(List.of(0));
    while (!pending.isEmpty()) {
      int block = pending.pop();
      if (block < successors.size() && reached.add(block)) {
        pending.addAll(successors.get(block));
      }
    }
    return !reached.contains(below);
  }

  private void branch(List<String> values, int block, List<Integer> targets) {
    String left =
        define(
            "arith.subi "
                + define("memref.load %fuel[] : memref<i32>")
                + ", "
                + constant(1)
                + " : i32");
    line("memref.store " + left + ", %fuel[] : memref<i32>");
    List<String> jumps =
        targets.stream().map(target -> "^b" + target + "(" + pick(values) + " : i32)").toList();
    String running = define("arith.cmpi sgt, " + left + ", " + constant(0) + " : i32");
    String mixed = define("arith.addi " + left + ", %a" + block + " : i32");
    String choice =
        define(
            "arith.select "
                + running
                + ", "
                + define("arith.remui " + mixed + ", " + constant(7) + " : i32")
                + ", "
                + constant(9)
                + " : i32");
    switch (jumps.size()) {
      case 1 -> line("cf.br " + jumps.getFirst());
      case 2 ->
          line(
              "cf.cond_br "
                  + define("arith.cmpi ne, " + choice + ", " + constant(1) + " : i32")
                  + ", "
                  + String.join(", ", jumps));
      default ->
          line(
              "cf.switch "
                  + choice
                  + " : i32, [default: "
                  + jumps.get(0)
                  + ", 1: "
                  + jumps.get(1)
                  + ", 4: "
                  + jumps.get(2)
                  + "]");
    }
  }

  private List<String> start() {
    line("func.func private @f(%x: i32, %y: i32, %spare: i32) -> (i32, i32) {");
    line("%cells = memref.alloca() : memref<3xi32>");
    for (int i = 0; i < 3; i++) {
      line(
          "%i"
              + i
              + " = arith.constant "
              + i
              + " : index\nmemref.store %y, %cells[%i"
              + i
              + "] : memref<3xi32>");
    }
    return new ArrayList<>(List.of("%x", "%y"));
  }

  private String finish() {
    line("}\nfunc.func @main() {");
    for (int i = 0; i < 3; i++) {
      String x = constant(random.nextInt(300) - 40);
      line(
          "%r"
              + i
              + ":2 = call @f("
              + x
              + ", "
              + constant(random.nextInt(20))
              + ", "
              + x
              + ") : (i32, i32, i32) -> (i32, i32)");
      line("vector.print %r" + i + "#0 : i32");
    }
    return text + "return\n}";
  }

  private void statements(List<String> values, int count, int depth) {
    for (int i = 0; i < count; i++) {
      String a = pick(values);
      String cell = "%cells[%i" + random.nextInt(3) + "] : memref<3xi32>";
      switch (random.nextInt(depth > 0 ? 11 : 9)) {
        case 0 -> line("memref.store " + a + ", " + cell);
        case 1 -> values.add(define("memref.load " + cell));
        case 2, 3 -> line("vector.print " + a + " : i32");
        case 4, 5 ->
            values.add(
                define(
                    "arith."
                        + pick(TOTAL)
                        + " "
                        + a
                        + ", "
                        + (random.nextBoolean() ? pick(values) : constant(random.nextInt(64) - 8))
                        + " : i32"));
        case 6 ->
            values.add(
                define(
                    "arith."
                        + pick(BY_SMALL)
                        + " "
                        + a
                        + ", "
                        + constant(1 + random.nextInt(30))
                        + " : i32"));
        case 7 ->
            values.add(
                define("arith.select " + test(values) + ", " + a + ", " + pick(values) + " : i32"));
        case 8 ->
            values.add(
                define(
                    "arith."
                        + pick(List.of("extsi ", "extui "))
                        + define("arith.trunci " + a + " : i32 to i8")
                        + " : i8 to i32"));
        case 9 -> {
          String forOneSide = define("arith.muli " + a + ", " + pick(values) + " : i32");
          String result = define("scf.if " + test(values) + " -> i32 {");
          body(values, List.of(forOneSide), depth, "} else {");
          body(values, List.of(), depth, "}");
          values.add(result);
        }
        default -> {
          List<String> own = List.of("%n" + names, "%c" + names);
          String bounds =
              constant(random.nextInt(5) - 2)
                  + " to "
                  + constant(random.nextInt(6))
                  + " step "
                  + constant(1 + random.nextInt(2));
          String result =
              define(
                  "scf.for "
                      + own.get(0)
                      + " = "
                      + bounds
                      + " iter_args("
                      + own.get(1)
                      + " = "
                      + a
                      + ") -> i32 : i32 {");
          body(values, own, depth, "}");
          values.add(result);
        }
      }
    }
  }

  private void body(List<String> outer, List<String> own, int depth, String end) {
    List<String> values = new ArrayList<>(outer);
    values.addAll(own);
    statements(values, 4, depth - 1);
    line("scf.yield " + pick(values) + " : i32\n" + end);
  }

  private String test(List<String> values) {
    return define(
        "arith.cmpi " + pick(PREDICATES) + ", " + pick(values) + ", " + pick(values) + " : i32");
  }

  /** Prefers the last ones. */
  private String pick(List<String> choices) {
    return choices.get(
        choices.size()
            - 1
            - random.nextInt(random.nextBoolean() ? choices.size() : Math.min(3, choices.size())));
  }

  private String constant(int value) {
    return define("arith.constant " + value + " : i32");
  }

  private String define(String op) {
    String name = "%v" + names++;
    line(name + " = " + op);
    return name;
  }

  private void line(String line) {
    text.append(line).append('\n');
  }
}
