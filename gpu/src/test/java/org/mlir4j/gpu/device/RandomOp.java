package org.mlir4j.gpu.device;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mlir4j.runtime.NdArray;

/**
 * A function of one structured op with random loops, maps and sizes, and arguments for it. Its
 * numbers are small integers, so the order of a sum does not matter.
 */
record RandomOp(String text, List<NdArray> arguments) {
  private static final int[] SIZES = {
    0, 1, 2, 3, 5, 8, 9, 17, 32, 33, 64, 70, 129, 300, 1031, 9000, 70000
  };
  private static final int MOST_ITERATIONS = 400_000;

  static RandomOp of(long seed) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    String type = List.of("f32", "i32", "f64", "i64").get(random.nextInt(4));
    int kind = random.nextInt(5);
    boolean product = kind == 4;
    List<Integer> loops =
        IntStream.range(0, (product ? 3 : 1) + random.nextInt(3)).boxed().toList();
    int[] sizes = sizes(random, loops.size());
    List<Integer> all = shuffled(random, loops);
    List<Integer> some = shuffled(random, loops).subList(0, random.nextInt(loops.size() + 1));
    List<Integer> kept =
        shuffled(random, loops).subList(0, kind < 2 ? loops.size() : random.nextInt(loops.size()));
    List<List<Integer>> maps = List.of(all, some, kept);
    if (product) {
      // Each loop is missing from one operand, or from none.
      int[] missing =
          loops.stream().mapToInt(loop -> loop < 3 ? loop : random.nextInt(4)).toArray();
      maps =
          IntStream.range(0, 3)
              .mapToObj(
                  i -> shuffled(random, loops).stream().filter(loop -> missing[loop] != i).toList())
              .toList();
    }
    boolean dynamic = random.nextInt(3) == 0;
    List<String> types =
        maps.stream()
            .map(map ->
                "tensor<"
                    + map.stream()
                        .map(loop -> (dynamic ? "?" : sizes[loop]) + "x")
                        .collect(Collectors.joining())
                    + type
                    + ">")
            .toList();
    List<Integer> result = maps.getLast();
    String text =
        """
        func.func @f(%%a: %s, %%b: %s, %%c: %s) -> %3$s {
          %%seven = arith.constant 7%s : %s
          %%filled = linalg.fill ins(%%seven : %5$s) outs(%%c : %3$s) -> %3$s
          %%r = linalg.generic {indexing_maps = [%s], iterator_types = [%s]} ins(%%a, %%b : %1$s, %2$s) outs(%s : %3$s) {
          ^bb0(%%x: %5$s, %%y: %5$s, %%z: %5$s):
            %s
            linalg.yield %%w : %5$s
          } -> %3$s
          return %%r : %3$s
        }
        """
            .formatted(
                types.get(0),
                types.get(1),
                types.get(2),
                type.startsWith("f") ? ".0" : "",
                type,
                maps.stream()
                    .map(map -> "affine_map<(" + dims(loops) + ") -> (" + dims(map) + ")>")
                    .collect(Collectors.joining(", ")),
                loops.stream()
                    .map(loop -> result.contains(loop) ? "\"parallel\"" : "\"reduction\"")
                    .collect(Collectors.joining(", ")),
                random.nextBoolean() ? "%filled" : "%c",
                body(type, product ? 0 : random.nextInt(3)));
    return new RandomOp(
        text,
        maps.stream()
            .map(map -> array(random, type, map.stream().mapToInt(loop -> sizes[loop]).toArray()))
            .toList());
  }

  /** A sum, a maximum, or something that depends on the order of its terms. */
  private static String body(String type, int kind) {
    boolean real = type.startsWith("f");
    return "%%p = arith.mul%s %%x, %%y : %s\n%%w = arith.%s : %2$s"
        .formatted(
            real ? "f" : "i",
            type,
            List.of(
                    real ? "addf %z, %p" : "addi %z, %p",
                    real ? "maximumf %p, %z" : "maxsi %p, %z",
                    real ? "subf %p, %z" : "subi %p, %z")
                .get(kind));
  }

  private static int[] sizes(Random random, int count) {
    while (true) {
      int[] sizes =
          IntStream.range(0, count)
              .map(_ -> SIZES[random.nextInt(20) == 0 ? 0 : random.nextInt(1, SIZES.length)])
              .toArray();
      if (Arrays.stream(sizes).asDoubleStream().reduce(1, (a, b) -> a * Math.max(1, b))
          <= MOST_ITERATIONS) {
        return sizes;
      }
    }
  }

  private static List<Integer> shuffled(Random random, List<Integer> loops) {
    List<Integer> order = new ArrayList<>(loops);
    if (random.nextBoolean()) {
      Collections.shuffle(order, random);
    }
    return order;
  }

  private static String dims(List<Integer> loops) {
    return loops.stream().map(loop -> "d" + loop).collect(Collectors.joining(", "));
  }

  private static NdArray array(Random random, String type, int[] shape) {
    int count = Arrays.stream(shape).reduce(1, (a, b) -> a * b);
    Object cells =
        Array.newInstance(
            Map.of("f32", float.class, "i32", int.class, "f64", double.class, "i64", long.class)
                .get(type),
            count);
    IntStream.range(0, count).forEach(i -> Array.setInt(cells, i, random.nextInt(1, 6)));
    return NdArray.of(cells, shape);
  }
}
