package org.mlir4j.jvm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A random program that passes tensors through updates, views, branches, loops and calls, and
 * hashes some of their elements. It is written twice: on tensors, and on vectors, which have no
 * buffers to share.
 */
final class RandomTensorFlow {
  private static final int FUNCTIONS = 3;

  private final Random random;
  private final StringBuilder tensors = new StringBuilder();
  private final StringBuilder vectors = new StringBuilder();

  /** The values in scope with four elements, and with two. */
  private List<String> wholes = new ArrayList<>();

  private List<String> halves = new ArrayList<>();
  private int names;
  private int function;

  RandomTensorFlow(long seed) {
    random = new Random(seed);
    for (function = 0; function < FUNCTIONS; function++) {
      both(
          "func.func private @f%s(%%h: memref<i32>, %%n: index, %%a: W, %%b: W) -> (W, W) {",
          function);
      constants();
      wholes = new ArrayList<>(List.of("%a", "%b"));
      halves = new ArrayList<>();
      steps(2);
      if (random.nextInt(3) == 0) {
        jumps();
      }
      both("return %s, %s : W, W }", whole(), whole());
    }
    both(
        "func.func @main() -> i32 { %%h = memref.alloca() : memref<i32>  %%n = arith.constant 1 : index");
    constants();
    both("memref.store %%seven, %%h[] : memref<i32>");
    wholes = new ArrayList<>();
    halves = new ArrayList<>();
    fresh();
    fresh();
    call(FUNCTIONS - 1, "%n");
    steps(2);
    observe();
    observe();
    both("%%hash = memref.load %%h[] : memref<i32>  return %%hash : i32 }");
    both(
        """
        func.func private @note(%%h: memref<i32>, %%x: i32) -> i1 {
          %%old = memref.load %%h[] : memref<i32>  %%k = arith.constant 1000003 : i32  %%zero = arith.constant 0 : i32
          %%scaled = arith.muli %%old, %%k : i32  %%new = arith.addi %%scaled, %%x : i32  memref.store %%new, %%h[] : memref<i32>
          %%sign = arith.cmpi slt, %%new, %%zero : i32  return %%sign : i1
        }\
        """);
  }

  String onTensors() {
    return tensors.toString().replace("W", "tensor<4xi32>").replace("H", "tensor<2xi32>");
  }

  String onVectors() {
    return vectors.toString().replace("W", "vector<4xi32>").replace("H", "vector<2xi32>");
  }

  private void constants() {
    for (int i = 0; i <= 4; i++) {
      both("%%c%s = arith.constant %1$s : index", i);
    }
    both("%%seven = arith.constant 7 : i32");
  }

  private void steps(int depth) {
    for (int left = 1 + random.nextInt(depth == 2 ? 8 : 4); left > 0; left--) {
      switch (random.nextInt(depth > 0 ? 21 : 15)) {
        case 0 -> fresh();
        case 1, 2 -> insert(wholes, "W");
        case 3 -> insert(halves(), "H");
        case 4 -> extractSlice();
        case 5, 6 -> insertSlice();
        case 7 -> fill();
        case 8, 9 -> combine();
        case 10 ->
            both(
                "%4$s = arith.select %s, %s, %s : W",
                condition(), whole(), whole(), define(wholes));
        case 11 -> call(random.nextInt(FUNCTIONS), "%n");
        case 12 -> reshape();
        case 13, 14 -> observe();
        case 15, 16 -> branch(depth - 1);
        case 17, 18 -> forLoop(depth - 1);
        case 19 -> whileLoop(depth - 1);
        default -> parallelLoop();
      }
    }
  }

  private void fresh() {
    if (random.nextBoolean()) {
      both(
          "%s = arith.constant dense<%s> : W",
          define(wholes), random.ints(4, 0, 99).boxed().toList());
    } else {
      each(
          "%5$s = tensor.from_elements %s, %s, %s, %s : W",
          "%5$s = vector.from_elements %s, %s, %s, %s : W",
          scalar(),
          scalar(),
          scalar(),
          scalar(),
          define(wholes));
    }
  }

  private void insert(List<String> pool, String type) {
    each(
        "%5$s = tensor.insert %s into %s[%%c%s] : %s",
        "%5$s = vector.insert %s, %s[%s] : i32 into %s",
        scalar(),
        pick(pool),
        random.nextInt(2),
        type,
        define(pool));
  }

  private void extractSlice() {
    each(
        "%3$s = tensor.extract_slice %s[%s] [2] [1] : W to H",
        "%3$s = vector.extract_strided_slice %s {offsets = [%s], sizes = [2], strides = [1]} : W to H",
        whole(),
        offset(),
        define(halves));
  }

  private void insertSlice() {
    each(
        "%4$s = tensor.insert_slice %s into %s[%s] [2] [1] : H into W",
        "%4$s = vector.insert_strided_slice %s, %s {offsets = [%s], strides = [1]} : H into W",
        pick(halves()),
        whole(),
        offset(),
        define(wholes));
  }

  private void fill() {
    each(
        "%3$s = linalg.fill ins(%s : i32) outs(%s : W) -> W",
        "%3$s = vector.broadcast %s : i32 to W", scalar(), whole(), define(wholes));
  }

  /** Adds one value, as it is or reversed, to another. */
  private void combine() {
    boolean reversed = random.nextBoolean();
    each(
        "%3$s = linalg.generic {indexing_maps = [affine_map<(i) -> ("
            + (reversed ? "3 - i" : "i")
            + ")>, affine_map<(i) -> (i)>], iterator_types = [\"parallel\"]}"
            + " ins(%s : W) outs(%s : W) { ^bb0(%%x: i32, %%y: i32): %%z = arith.addi %%x, %%y : i32  linalg.yield %%z : i32 } -> W",
        "%3$s_ = vector.shuffle %1$s, %1$s "
            + (reversed ? "[3, 2, 1, 0]" : "[0, 1, 2, 3]")
            + " : W, W  %3$s = arith.addi %3$s_, %2$s : W",
        whole(),
        whole(),
        define(wholes));
  }

  private void reshape() {
    each(
        "%2$s_ = tensor.expand_shape %1$s [[0, 1]] output_shape [2, 2] : W into tensor<2x2xi32>  %2$s = tensor.collapse_shape %2$s_ [[0, 1]] : tensor<2x2xi32> into W",
        "%2$s = vector.shape_cast %1$s : W to W", whole(), define(wholes));
  }

  /** Calls an earlier function, or any other while the count lasts. */
  private void call(int callee, String count) {
    String name = name();
    if (callee < function) {
      both(
          "%s:2 = func.call @f%s(%%h, %s, %s, %s) : (memref<i32>, index, W, W) -> (W, W)",
          name, callee, count, whole(), whole());
    } else if (random.nextBoolean()) {
      both("%1$s_ = arith.cmpi ne, %%n, %%c0 : index  %1$s:2 = scf.if %1$s_ -> (W, W) {", name);
      both(
          "%1$s_r:2 = func.call @f%2$s(%%h, %%c0, %3$s, %4$s) : (memref<i32>, index, W, W) -> (W, W)  scf.yield %1$s_r#0, %1$s_r#1 : W, W",
          name, callee, whole(), whole());
      both("} else { scf.yield %s, %s : W, W }", whole(), whole());
    } else {
      return;
    }
    defineResults(name);
  }

  private void observe() {
    String value = whole();
    for (int i = 0; i < 4; i++) {
      each(
          "%1$s = tensor.extract %2$s[%%c%3$s] : W",
          "%1$s = vector.extract %2$s[%3$s] : i32 from W", "%e" + ++names, value, i);
      both("func.call @note(%%h, %%e%s) : (memref<i32>, i32) -> i1", names);
    }
  }

  private void branch(int depth) {
    String name = name();
    both("%s:2 = scf.if %s -> (W, W) {", name, condition());
    region(depth, "scf.yield");
    both("else {");
    region(depth, "scf.yield");
    defineResults(name);
  }

  private void forLoop(int depth) {
    String name = name();
    both(
        "%1$s:2 = scf.for %1$s_i = %%c0 to %2$s step %%c1 iter_args(%1$s_a = %3$s, %1$s_b = %4$s) -> (W, W) {",
        name, pick(List.of("%n", "%c2", "%c3")), whole(), whole());
    region(depth, "scf.yield", name + "_a", name + "_b");
    defineResults(name);
  }

  private void whileLoop(int depth) {
    String name = name();
    both(
        "%1$s:3 = scf.while (%1$s_a = %2$s, %1$s_b = %3$s, %1$s_i = %%c0) : (W, W, index) -> (W, W, index) {",
        name, whole(), whole());
    both("%1$s_c = arith.cmpi ult, %1$s_i, %%c2 : index", name);
    scoped(
        depth,
        () ->
            both(
                "scf.condition(%1$s_c) %2$s, %3$s, %1$s_i : W, W, index }", name, whole(), whole()),
        name + "_a",
        name + "_b");
    both(
        "do { ^bb0(%1$s_d: W, %1$s_e: W, %1$s_j: index): %1$s_k = arith.addi %1$s_j, %%c1 : index",
        name);
    scoped(
        depth,
        () -> both("scf.yield %s, %s, %s_k : W, W, index }", whole(), whole(), name),
        name + "_d",
        name + "_e");
    defineResults(name);
  }

  /** Each iteration adds the sum of another value's first element and its own to its element. */
  private void parallelLoop() {
    each(
        """
        %3$s = scf.forall (%%i) in (4) shared_outs(%%o = %1$s) -> W {
          %%s = tensor.extract_slice %%o[%%i] [1] [1] : W to tensor<1xi32>
          %%x = tensor.extract %%s[%%c0] : tensor<1xi32>  %%y = tensor.extract %2$s[%%c0] : W  %%z = arith.addi %%x, %%y : i32
          %%t = tensor.insert %%z into %%s[%%c0] : tensor<1xi32>
          scf.forall.in_parallel { tensor.parallel_insert_slice %%t into %%o[%%i] [1] [1] : tensor<1xi32> into W }
        }\
        """,
        "%3$s_ = vector.shuffle %2$s, %2$s [0, 0, 0, 0] : W, W  %3$s = arith.addi %3$s_, %1$s : W",
        whole(),
        whole(),
        define(wholes));
  }

  /** A loop of blocks, left by a jump that passes values. */
  private void jumps() {
    both(
        "cf.br ^loop(%s, %s, %%c0 : W, W, index)\n^loop(%%p: W, %%q: W, %%trip: index):",
        whole(), whole());
    Collections.addAll(wholes, "%p", "%q");
    steps(1);
    both(
        "%%next = arith.addi %%trip, %%c1 : index  %%again = arith.cmpi ult, %%next, %%c3 : index");
    both(
        "cf.cond_br %%again, ^loop(%s, %s, %%next : W, W, index), ^exit(%s : W)\n^exit(%%r: W):",
        whole(), whole(), whole());
    wholes.add("%r");
    steps(0);
  }

  private void region(int depth, String exit, String... arguments) {
    scoped(depth, () -> both("%s %s, %s : W, W }", exit, whole(), whole()), arguments);
  }

  private void scoped(int depth, Runnable exit, String... arguments) {
    List<String> outerWholes = new ArrayList<>(wholes);
    List<String> outerHalves = new ArrayList<>(halves);
    Collections.addAll(wholes, arguments);
    steps(depth);
    exit.run();
    wholes = outerWholes;
    halves = outerHalves;
  }

  private List<String> halves() {
    if (halves.isEmpty()) {
      extractSlice();
    }
    return halves;
  }

  /** Depends on all that was seen so far, so that it differs from trip to trip. */
  private String scalar() {
    String name = name();
    condition();
    both("%s = memref.load %%h[] : memref<i32>", name);
    return name;
  }

  private String condition() {
    String name = name();
    both("%s = func.call @note(%%h, %%seven) : (memref<i32>, i32) -> i1", name);
    return name;
  }

  private int offset() {
    return random.nextInt(4) == 0 ? random.nextInt(3) : 0;
  }

  private String whole() {
    return pick(wholes);
  }

  /** Mostly a recent one, so that many updates can be made in place. */
  private String pick(List<String> pool) {
    return pool.get(
        pool.size() - 1 - random.nextInt(Math.min(pool.size(), random.nextBoolean() ? 2 : 8)));
  }

  private String name() {
    return "%v" + ++names;
  }

  private String define(List<String> pool) {
    pool.add(name());
    return pool.getLast();
  }

  private void defineResults(String name) {
    Collections.addAll(wholes, name + "#0", name + "#1");
  }

  @SuppressWarnings("AnnotateFormatMethod") // The formats are put together at run time.
  private void both(String format, Object... arguments) {
    each(format, format, arguments);
  }

  @SuppressWarnings("AnnotateFormatMethod") // Each format may leave out arguments.
  private void each(String onTensors, String onVectors, Object... arguments) {
    tensors.append(onTensors.formatted(arguments)).append('\n');
    vectors.append(onVectors.formatted(arguments)).append('\n');
  }
}
