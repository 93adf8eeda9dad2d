package org.mlir4j.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Random programs that pass tensors through loops, choices, branches, slices and calls. */
final class TensorPrograms {
  private static final String TENSOR = "tensor<4xi32>";
  private static final int FUNCTIONS = 3;
  private final Random random;
  private final boolean cycles;
  private final StringBuilder text = new StringBuilder();
  private int names;
  private int callable;

  /** With cycles, a program may also loop with branches. */
  TensorPrograms(long seed, boolean cycles) {
    random = new Random(seed);
    this.cycles = cycles;
  }

  String module() {
    for (callable = 0; callable < FUNCTIONS; callable++) {
      line("func.func private @f%s(%%a: T, %%b: T, %%n: index) -> (T, T) {", callable);
      List<String> scope = start(List.of("%a", "%b"));
      for (int part = random.nextInt(3); part > 0; part--) {
        branches(scope);
      }
      line("return %s : T, T\n}", pair(body(scope, "%n", 2)));
    }
    line("func.func @main() {\n%%n = arith.constant 1 : index");
    List<String> scope = start(List.of());
    for (int i = 0; i < 4; i++) {
      String result = name();
      line(
          "%s:2 = func.call @f%s(%s, %%c%s) : (T, T, index) -> (T, T)",
          result, FUNCTIONS - 1, pair(scope), i);
      scope.addAll(List.of(result + "#0", result + "#1"));
      print(result + "#0");
      print(pick(scope));
    }
    line("return\n}");
    return text.toString();
  }

  private List<String> start(List<String> arguments) {
    for (int i = 0; i < 4; i++) {
      line("%%c%s = arith.constant %s : index", i, i);
    }
    line("%%k = arith.constant dense<[1, 2, 3, %s]> : T", random.nextInt(99));
    List<String> scope = new ArrayList<>(arguments);
    scope.add("%k");
    return body(scope, "%n", 0);
  }

  /** A diamond of blocks, which may be run twice. */
  private void branches(List<String> scope) {
    int id = names++;
    String count = "%i" + id;
    line("cf.br ^head%s(%s, %%c0 : T, T, index)", id, pair(scope));
    line("^head%1$s(%%h%1$s: T, %%g%1$s: T, %2$s: index):", id, count);
    scope.addAll(List.of("%h" + id, "%g" + id));
    line(
        "cf.cond_br %2$s, ^side%1$s, ^join%1$s(%3$s : T, T)\n^side%1$s:",
        id, condition(count), pair(scope));
    line("cf.br ^join%s(%s : T, T)", id, pair(body(scope, count, 1)));
    line("^join%1$s(%%j%1$s: T, %%l%1$s: T):", id);
    scope.addAll(List.of("%j" + id, "%l" + id));
    if (cycles && random.nextBoolean()) {
      line(
          "%%again%1$s = arith.cmpi eq, %2$s, %%c0 : index\ncf.cond_br %%again%1$s, ^head%1$s(%3$s, %%c1 : T, T, index), ^end%1$s\n^end%1$s:",
          id, count, pair(scope));
    }
  }

  private List<String> body(List<String> outer, String index, int depth) {
    List<String> scope = new ArrayList<>(outer);
    for (int count = random.nextInt(4); count > 0; count--) {
      String result = name();
      if (depth > 0 && random.nextBoolean()) {
        nested(result, scope, index, depth - 1);
        scope.addAll(List.of(result + "#0", result + "#1"));
      } else {
        simple(result, scope, index);
        scope.add(result);
      }
      if (random.nextInt(4) == 0) {
        print(pick(scope));
      }
    }
    return scope;
  }

  private void simple(String result, List<String> scope, String index) {
    switch (random.nextInt(5)) {
      case 0 -> line("%s = arith.addi %s : T", result, pair(scope));
      case 1 ->
          line(
              "%1$s_x = arith.constant %2$s : i32\n%1$s = tensor.insert %1$s_x into %3$s[%%c%4$s] : T",
              result, random.nextInt(99), pick(scope), random.nextInt(4));
      case 2 -> line("%s = arith.select %s, %s : T", result, condition(index), pair(scope));
      case 3 ->
          line(
              "%1$s_x = tensor.concat dim(0) %2$s : (T, T) -> tensor<8xi32>\n%1$s = tensor.extract_slice %1$s_x[%3$s] [4] [1] : tensor<8xi32> to T",
              result, pair(scope), random.nextInt(4));
      default ->
          line(
              "%1$s_x = arith.index_cast %2$s : index to i32\n%1$s = tensor.splat %1$s_x : T",
              result, index);
    }
  }

  private void nested(String result, List<String> scope, String index, int depth) {
    List<String> inner = new ArrayList<>(scope);
    inner.addAll(List.of(result + "_a", result + "_b"));
    switch (random.nextInt(callable > 0 ? 5 : 4)) {
      case 0 -> {
        line("%s:2 = scf.if %s -> (T, T) {", result, condition(index));
        yieldPair(scope, index, depth);
        line("else {");
        yieldPair(scope, index, depth);
      }
      case 1 -> {
        line(
            "%1$s:2 = scf.for %1$s_i = %%c0 to %%n step %%c1 iter_args(%1$s_a = %2$s, %1$s_b = %3$s) -> (T, T) {",
            result, pick(scope), pick(scope));
        yieldPair(inner, result + "_i", depth);
      }
      case 2 -> {
        line(
            "%1$s:3 = scf.while (%1$s_a = %2$s, %1$s_b = %3$s, %1$s_i = %%c0) : (T, T, index) -> (T, T, index) {",
            result, pick(scope), pick(scope));
        line(
            "%1$s_go = arith.cmpi ult, %1$s_i, %%n : index\nscf.condition(%1$s_go) %2$s, %1$s_i : T, T, index",
            result, pair(body(inner, result + "_i", 0)));
        line(
            "} do {\n^bb0(%1$s_a: T, %1$s_b: T, %1$s_i: index):\n%1$s_next = arith.addi %1$s_i, %%c1 : index",
            result);
        line(
            "scf.yield %s, %s_next : T, T, index\n}",
            pair(body(inner, result + "_i", depth)), result);
      }
      case 3 -> {
        line("%s:2 = scf.execute_region -> (T, T) {", result);
        yieldPair(scope, index, depth);
      }
      default ->
          line(
              "%s:2 = func.call @f%s(%s, %s) : (T, T, index) -> (T, T)",
              result, random.nextInt(callable), pair(scope), index);
    }
  }

  private void yieldPair(List<String> scope, String index, int depth) {
    line("scf.yield %s : T, T\n}", pair(body(scope, index, depth)));
  }

  private String condition(String index) {
    String flag = name();
    line(
        "%s = arith.cmpi %s, %s, %%c%s : index",
        flag, random.nextBoolean() ? "ne" : "ugt", index, random.nextInt(2));
    return flag;
  }

  private void print(String tensor) {
    line(
        "%1$s = tensor.extract %2$s[%%c%3$s] : T\nvector.print %1$s : i32",
        name(), tensor, random.nextInt(4));
  }

  /** Recent values are likelier. */
  private String pick(List<String> scope) {
    return scope.get((int) (scope.size() * Math.sqrt(random.nextDouble())));
  }

  private String pair(List<String> scope) {
    return pick(scope) + ", " + pick(scope);
  }

  private String name() {
    return "%v" + names++;
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void line(String format, Object... parts) {
    text.append(format.formatted(parts).replace("T", TENSOR)).append('\n');
  }
}
