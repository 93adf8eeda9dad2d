package org.mlir4j.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes random functions of affine loop nests over three square memrefs: stencils, triangles,
 * carried dependences, empty ranges, reductions, temporaries and views. Every index lies in [2, 9),
 * which keeps every subscript in bounds.
 */
final class RandomNests {
  private static final String TYPE = "memref<20x20xi32>";
  private static final String VIEW = "memref<20x20xi32, strided<[?, ?], offset: ?>>";

  /** Fills and prints a memref. */
  static final String HELPERS =
      """
      func.func @fill(%m: $T, %seed: i32) {
        %factor = arith.constant 1103515245 : i32
        %one = arith.constant 1 : i32
        %last = affine.for %p = 0 to 400 iter_args(%x = %seed) -> i32 {
          %y = arith.muli %x, %factor : i32
          %z = arith.addi %y, %one : i32
          affine.store %z, %m[%p floordiv 20, %p mod 20] : $T
          affine.yield %z : i32
        }
        return
      }
      func.func @show(%m: $T) {
        affine.for %p = 0 to 400 {
          %x = affine.load %m[%p floordiv 20, %p mod 20] : $T
          vector.print %x : i32
        }
        return
      }
      """
          .replace("$T", TYPE);

  private final Random random;
  private final StringBuilder text = new StringBuilder();
  private final List<String> indices = new ArrayList<>();

  /**
   * How often a choice is the plain one, which differs between programs so that both sorts of nest
   * are common.
   */
  private final double plainness;

  private int names;

  private RandomNests(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    plainness = 0.5 + random.nextDouble() / 2;
  }

  /**
   * {@code @kernelN}, and {@code @runN}, which calls it, at times with overlapping arguments, and
   * prints every element.
   */
  static String program(int seed) {
    return new RandomNests(seed).write(seed);
  }

  private String write(int seed) {
    line("func.func @kernel%s(%%a: $T, %%b: $T, %%c: $T, %%n: index) {", seed);
    line("%%three = arith.constant 3 : i32");
    line(
        "%%view = memref.transpose %%a (i, j) -> (j, i) : $T to memref<20x20xi32, strided<[1, 20]>>");
    line("%%v = memref.cast %%view : memref<20x20xi32, strided<[1, 20]>> to %s", VIEW);
    for (int nests = 1 + random.nextInt(3); nests > 0; nests--) {
      if (random.nextInt(3) == 0) {
        throughTemporary();
      } else {
        nest(plain() ? 2 : 1 + random.nextInt(3), this::statements);
      }
    }
    line("return\n}\nfunc.func @run%s() {", seed);
    for (String name : List.of("a", "b", "c")) {
      line(
          "%%%1$s = memref.alloc() : $T\n%%seed%1$s = arith.constant %2$s : i32",
          name, random.nextInt());
      line("call @fill(%%%1$s, %%seed%1$s) : ($T, i32) -> ()", name);
    }
    line("%%n = arith.constant %s : index", pick("0", "2", "5", "8", "9", "9"));
    line(
        "call @kernel%s(%s, %%n) : ($T, $T, $T, index) -> ()",
        seed,
        random.nextInt(4) > 0 ? "%a, %b, %c" : pick("%a, %a, %c", "%a, %b, %a", "%a, %b, %b"));
    List.of("a", "b", "c").forEach(name -> line("call @show(%%%s) : ($T) -> ()", name));
    line("return\n}");
    return text.toString();
  }

  private void throughTemporary() {
    String buffer = name();
    line("%s = memref.alloc() : $T", buffer);
    String range = pick("0 to 20", "2 to 9", "2 to %n");
    String i = name();
    String j = name();
    line("affine.for %1$s = %3$s {\naffine.for %2$s = %3$s {", i, j, range);
    String element = "%s[%s, %s] : $T".formatted(buffer, i, j).replace("$T", TYPE);
    line(
        "affine.store %s, %s",
        load("%s[%s, %s] : %s".formatted(pick("%a", "%b"), i, j, TYPE)), element);
    if (random.nextBoolean()) {
      String k = name();
      line("affine.for %s = 0 to 3 {", k);
      line(
          "affine.store %s, %s\n}",
          mix(load(element), load("%%b[%s, %s] : %s".formatted(k, j, TYPE))), element);
    }
    line("}\n}");
    nest(
        2,
        () -> {
          String value = load(place(buffer));
          line(
              "affine.store %s, %s",
              plain() ? value : mix(value, load(place(buffer))), place(target()));
        });
    line("memref.dealloc %s : $T", buffer);
  }

  private void nest(int depth, Runnable body) {
    if (depth == 0) {
      body.run();
      return;
    }
    String index = name();
    line("affine.for %s = %s {", index, range());
    indices.add(index);
    if (!plain() && random.nextInt(3) == 0) {
      statements();
    }
    nest(depth - 1, body);
    indices.removeLast();
    line("}");
  }

  private String range() {
    if (plain()) {
      return "2 to 9";
    }
    String outer = indices.isEmpty() ? "%n" : index();
    return pick(
        "2 to %n",
        "2 to %n",
        "2 to 8",
        "5 to 5",
        "7 to 3",
        "4 to 5",
        "2 to 9 step 2",
        "3 to %n step 3",
        "2 to affine_map<(d) -> (d)>(" + outer + ")",
        "max affine_map<(d) -> (d, 2)>(" + outer + ") to 9",
        "2 to min affine_map<(d)[s] -> (d + 2, s)>(" + outer + ")[%n]");
  }

  private void statements() {
    for (int count = 1 + random.nextInt(2); count > 0; count--) {
      boolean guarded = !plain() && random.nextBoolean();
      if (guarded) {
        line(
            "affine.if affine_set<(d, e) : (%s)>(%s, %s) {",
            pick("d - e >= 0", "d + e - 11 == 0", "d mod 2 == 0"), index(), index());
      }
      String target = place(target());
      line(
          "affine.store %s, %s",
          mix(operand(), random.nextBoolean() ? load(target) : operand()), target);
      if (guarded && random.nextBoolean()) {
        line("} else {\naffine.store %%three, %s", place(target()));
      }
      if (guarded) {
        line("}");
      }
    }
  }

  private String operand() {
    if (plain() || random.nextBoolean()) {
      return load(place(plain() ? pick("%a", "%b") : pick("%c", "%v")));
    }
    String result = name();
    if (random.nextInt(3) == 0) {
      line(
          "%1$s_i = arith.muli %2$s, %3$s : index\n%1$s_j = affine.apply affine_map<(d) -> (d + 1)>(%2$s)",
          result, index(), index());
      line(
          "%1$s_20 = arith.constant 20 : index\n%1$s_r = arith.remui %1$s_i, %1$s_20 : index",
          result);
      line("%1$s = memref.load %2$s[%1$s_r, %1$s_j] : $T", result, pick("%a", "%c"));
      return result;
    }
    line("%1$s = affine.for %1$s_i = %2$s iter_args(%1$s_sum = %%three) -> i32 {", result, range());
    indices.add(result + "_i");
    line(
        "%1$s_next = arith.%2$s %1$s_sum, %3$s : i32",
        result, pick("addi", "xori", "maxsi", "subi"), operand());
    indices.removeLast();
    line("affine.yield %s_next : i32\n}", result);
    return result;
  }

  private String target() {
    return plain() ? "%c" : pick("%a", "%b");
  }

  private String place(String memref) {
    String row = indices.getFirst();
    String column = indices.get(Math.min(1, indices.size() - 1));
    return "%s[%s, %s] : %s"
        .formatted(memref, subscript(row), subscript(column), memref.equals("%v") ? VIEW : TYPE);
  }

  private String subscript(String usual) {
    return plain()
        ? usual
        : pick(
            usual + " + 1",
            usual + " - 1",
            usual + " - 2",
            index(),
            index(),
            "4",
            "symbol(%n)",
            usual + " * 2",
            usual + " floordiv 2",
            usual + " mod 3 + 2",
            "10 - " + usual,
            usual + " + " + index());
  }

  private String load(String place) {
    String value = name();
    line("%s = affine.load %s", value, place);
    return value;
  }

  /** 3a + b, which shows the order of updates. */
  private String mix(String a, String b) {
    String value = name();
    line(
        "%1$s_3 = arith.muli %2$s, %%three : i32\n%1$s = arith.addi %1$s_3, %3$s : i32",
        value, a, b);
    return value;
  }

  private boolean plain() {
    return random.nextDouble() < plainness;
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String index() {
    return indices.get(random.nextInt(indices.size()));
  }

  private String name() {
    return "%x" + names++;
  }

  @SuppressWarnings("AnnotateFormatMethod") // The type's placeholder is no part of a format.
  private void line(String format, Object... arguments) {
    text.append(format.replace("$T", TYPE).formatted(arguments)).append('\n');
  }
}
