package org.mlir4j.jvm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes a program that passes a matrix through a few random ops on tensors, and a script that
 * tiles the last and fuses the others.
 */
final class RandomTilings extends RandomText {
  private record Array(String name, List<Integer> shape) {
    int size(int dimension) {
      return shape.get(dimension);
    }
  }

  private final boolean dynamic = chance(0.4);
  private final Map<String, String> types = new HashMap<>();
  private int stages;
  private int loops;
  private String layout = "";

  RandomTilings(long seed) {
    super(seed);
  }

  String program() {
    line("func.func @main() {");
    Array current = input(extent(), extent());
    for (int left = random.nextInt(4); left >= 0; left--) {
      current =
          switch (random.nextInt(left == 0 ? 8 : 9)) {
            case 0 -> elementwise(current);
            case 1 -> product(current);
            case 2 -> window(current);
            case 3 -> pad(current);
            case 4 -> unpack(pack(current), current);
            case 5 -> left == 0 ? pack(current) : elementwise(current);
            case 6 -> left == 0 ? rowSums(current) : elementwise(current);
            case 7 -> flipped(current);
            default -> reshape(current);
          };
    }
    line(
        "func.call @printMemrefI32(%s) : (tensor<*xi32>) -> ()",
        value("tensor.cast %s : %s to tensor<*xi32>", current.name, type(current)));
    line("return\n}\nfunc.func private @printMemrefI32(tensor<*xi32>)");
    line(
        "func.func private @opaque(%%n: index) -> index attributes {no_inline} { return %%n : index }");
    return text();
  }

  private int extent() {
    return chance(0.02) ? 0 : pick(1, 2, 3, 4, 6, 7, 8, 12, 13);
  }

  private String type(Array array) {
    return types.get(array.name);
  }

  private static String join(List<?> items, String separator) {
    return items.stream().map(Object::toString).collect(Collectors.joining(separator));
  }

  /** The type of a shape whose first dimensions are dynamic in a dynamic program. */
  private String typeOf(List<Integer> shape) {
    return "tensor<"
        + IntStream.range(0, shape.size())
            .mapToObj(i -> dynamic && i < 2 ? "?x" : shape.get(i) + "x")
            .collect(Collectors.joining())
        + "i32>";
  }

  private Array array(List<Integer> shape, String format, Object... arguments) {
    String name = value(format, arguments);
    types.put(name, typeOf(shape));
    return new Array(name, shape);
  }

  private Array input(Integer... sizes) {
    List<Integer> shape = List.of(sizes);
    List<String> extents =
        shape.stream()
            .limit(dynamic ? 2 : 0)
            .map(size -> value("func.call @opaque(%s) : (index) -> index", index(size)))
            .toList();
    List<Integer> all = IntStream.range(0, shape.size()).boxed().toList();
    return array(
        shape,
        """
        tensor.generate %s { ^bb0(%s):
          %%mixed = affine.apply affine_map<(%s) -> ((%s + %s) mod 23)>(%s)
          %%element = arith.index_cast %%mixed : index to i32
          tensor.yield %%element : i32
        } : %s\
        """,
        join(extents, ", "),
        join(all.stream().map(i -> "%i" + i + ": index").toList(), ", "),
        join(all.stream().map(i -> "d" + i).toList(), ", "),
        join(all.stream().map(i -> "d" + i + " * " + pick(3, 5, 7, 11)).toList(), " + "),
        random.nextInt(23),
        join(all.stream().map(i -> "%i" + i).toList(), ", "),
        typeOf(shape));
  }

  /** Numbers the next op, which has so many loops. */
  private String stage(int loopCount) {
    loops = loopCount;
    return "stage = " + stages++;
  }

  private Array init(Integer... sizes) {
    Array old = input(sizes);
    return chance(0.5)
        ? old
        : array(
            old.shape,
            "linalg.fill {%s} ins(%s : i32) outs(%s : %s) -> %s",
            stage(sizes.length),
            value("arith.constant 2 : i32"),
            old.name,
            type(old),
            type(old));
  }

  /** out += a * b + the index of one loop */
  private Array generic(String kinds, String maps, Array a, Array b, Array out) {
    String dims = join(IntStream.range(0, kinds.length()).mapToObj(i -> "d" + i).toList(), ", ");
    return array(
        out.shape,
        """
        linalg.generic {indexing_maps = [%s], iterator_types = [%s]} ins(%s, %s : %s, %s) outs(%s : %s) attrs = {%s} {
        ^bb0(%%a: i32, %%b: i32, %%c: i32):
          %%at = linalg.index %s : index
          %%number = arith.index_cast %%at : index to i32
          %%product = arith.muli %%a, %%b : i32
          %%term = arith.addi %%product, %%number : i32
          %%sum = arith.addi %%c, %%term : i32
          linalg.yield %%sum : i32
        } -> %s\
        """,
        join(
            Arrays.stream(maps.split(";", -1))
                .map(map -> "affine_map<(%s) -> (%s)>".formatted(dims, map))
                .toList(),
            ", "),
        join(
            kinds.chars().mapToObj(kind -> kind == 'p' ? "\"parallel\"" : "\"reduction\"").toList(),
            ", "),
        a.name,
        b.name,
        type(a),
        type(b),
        out.name,
        type(out),
        stage(kinds.length()),
        random.nextInt(kinds.length()),
        type(out));
  }

  private Array elementwise(Array x) {
    return switch (random.nextInt(x.shape.contains(0) ? 2 : 3)) {
      case 0 ->
          generic("pp", "d0, d1; d1; d1, d0", x, input(x.size(1)), init(x.size(1), x.size(0)));
      case 1 -> generic("pp", "d0, d1; d0, d1; d0, d1", x, x, x);
      default ->
          generic(
              "pp",
              "d1, d0; d0 + 2, 1; d0, d1",
              input(x.size(1), x.size(0)),
              input(x.size(0) + 2, 3),
              x);
    };
  }

  private Array product(Array x) {
    int columns = extent();
    return generic(
        "ppr", "d0, d2; d2, d1; d0, d1", x, input(x.size(1), columns), init(x.size(0), columns));
  }

  private Array rowSums(Array x) {
    return generic("pr", "d0, d1; d1; d0", x, input(x.size(1)), init(x.size(0)));
  }

  private Array flipped(Array x) {
    return x.shape.contains(0)
        ? product(x)
        : generic(
            "pp",
            "d0, %s - d1; d0, d1 floordiv 2; d0, d1".formatted(x.size(1) - 1),
            x,
            x,
            init(x.size(0), x.size(1)));
  }

  private Array window(Array x) {
    int taps = pick(1, 2, 3);
    int stride = pick(1, 2);
    int dilation = pick(1, 2);
    int room = x.size(1) - (taps - 1) * dilation;
    return room <= 0 || x.size(0) == 0
        ? product(x)
        : generic(
            "ppr",
            "d0, d1 * %s + d2 * %s; d2; d0, d1".formatted(stride, dilation),
            x,
            input(taps),
            init(x.size(0), Math.ceilDiv(room, stride)));
  }

  private Array pad(Array x) {
    List<Integer> low = List.of(pick(0, 1, 5), pick(0, 2));
    List<Integer> high = List.of(pick(0, 3), pick(0, 1, 6));
    List<Integer> shape =
        List.of(x.size(0) + low.get(0) + high.get(0), x.size(1) + low.get(1) + high.get(1));
    return array(
        shape,
        "tensor.pad %s low%s high%s { ^bb0(%%i: index, %%j: index): tensor.yield %s : i32 } {%s} : %s to %s",
        x.name,
        low,
        high,
        value("arith.constant 9 : i32"),
        stage(2),
        type(x),
        typeOf(shape));
  }

  private Array pack(Array x) {
    List<Integer> tiles = List.of(pick(1, 2, 3, 4), pick(2, 4));
    List<Integer> outer =
        List.of(Math.ceilDiv(x.size(0), tiles.get(0)), Math.ceilDiv(x.size(1), tiles.get(1)));
    boolean swaps = chance(0.4);
    layout =
        "%s inner_dims_pos = [0, 1] inner_tiles = %s"
            .formatted(swaps ? "outer_dims_perm = [1, 0]" : "", tiles);
    Array out =
        input(outer.get(swaps ? 1 : 0), outer.get(swaps ? 0 : 1), tiles.get(0), tiles.get(1));
    boolean fits = x.size(0) % tiles.get(0) == 0 && x.size(1) % tiles.get(1) == 0;
    return array(
        out.shape,
        "linalg.pack %s %s %s into %s {%s} : %s -> %s",
        x.name,
        fits ? "" : "padding_value(%s : i32)".formatted(value("arith.constant 8 : i32")),
        layout,
        out.name,
        stage(2),
        type(x),
        type(out));
  }

  private Array unpack(Array packed, Array like) {
    Array out = input(like.size(0), like.size(1));
    return array(
        out.shape,
        "linalg.unpack %s %s into %s {%s} : %s -> %s",
        packed.name,
        layout,
        out.name,
        stage(2),
        type(packed),
        type(out));
  }

  private Array reshape(Array x) {
    if (dynamic) {
      return elementwise(x);
    }
    Array flat =
        array(
            List.of(x.size(0) * x.size(1)),
            "tensor.collapse_shape %s [[0, 1]] : %s into %s",
            x.name,
            type(x),
            typeOf(List.of(x.size(0) * x.size(1))));
    List<Integer> shape = x.shape.reversed();
    return array(
        shape,
        "tensor.expand_shape %s [[0, 1]] output_shape %s : %s into %s",
        flat.name,
        shape,
        type(flat),
        typeOf(shape));
  }

  /**
   * A script for the {@link #program}. Steps that would change the result fail, and are passed
   * over.
   */
  String script() {
    List<Integer> sizes =
        IntStream.range(0, loops)
            .mapToObj(loop -> loop == 0 ? pick(1, 2, 3, 4, 5) : pick(0, 0, 1, 2, 4, 5, 16))
            .toList();
    List<Integer> order =
        IntStream.range(0, loops).boxed().collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(order, random);
    int made = (int) sizes.stream().filter(size -> size != 0).count();
    StringBuilder steps = new StringBuilder();
    switch (random.nextInt(6)) {
      case 0 ->
          steps.append(
              step(
                  made + 1,
                  "tile_using_for %%last tile_sizes %s interchange = %s".formatted(sizes, order)));
      case 1 ->
          steps.append(
              step(
                  made + 1,
                  "fuse %%last tile_sizes %s interchange %s %s"
                      .formatted(sizes, order, pick("", "{apply_cleanup}"))));
      case 2 ->
          steps.append(
              step(2, "fuse %%last tile_sizes %s {use_forall, apply_cleanup}".formatted(sizes)));
      case 3 ->
          steps.append(
              step(4, "tile_reduction_using_for %%last by tile_sizes = %s".formatted(sizes)));
      default ->
          steps.append(
              step(
                  2,
                  "tile_using_forall %%last %s %s"
                      .formatted(pick("num_threads", "tile_sizes"), sizes)));
    }

    for (int stage = stages - 2;
        stage >= 0 && steps.toString().contains("tile_using_for");
        stage--) {
      steps.append(
          """
          %p@ = transform.structured.match attributes {stage = @} in %root : (!op) -> !op
          transform.foreach %made#1 : !op { ^bb0(%into: !op):
            transform.structured.fuse_into_containing_op %p@ into %into : (!op, !op) -> (!op, !op)
          }
          """
              .replace("@", Integer.toString(stage)));
    }
    return around(
        steps
            + (chance(0.5)
                ? ""
                : """
                %%loops = transform.structured.match ops{["scf.for"]} in %%root : (!op) -> !op
                transform.loop.unroll %%loops {factor = %s} : !op\
                """
                    .formatted(pick(2, 3))));
  }

  private static String step(int results, String text) {
    return "%%made:%s = transform.structured.%s : (!op) -> (%s)\n"
        .formatted(results, text, join(Collections.nCopies(results, "!op"), ", "));
  }

  /**
   * A script for the {@link #program} that vectorizes, pads, packs or splits its last op, or tiles
   * of that.
   */
  String rewriting() {
    List<Integer> sizes = IntStream.range(0, loops).mapToObj(_ -> pick(1, 2, 3, 4)).toList();
    String tile = step(loops + 1, "tile_using_for %last tile_sizes " + sizes);
    String steps =
        switch (random.nextInt(7)) {
          case 0 ->
              tile
                  + "transform.structured.vectorize %%made#0 vector_sizes %s : !op"
                      .formatted(sizes);
          case 1 ->
              "transform.structured.vectorize %%last vector_sizes %s : !op"
                  .formatted(dynamic ? List.of() : Collections.nCopies(loops, 24));
          case 2 ->
              "%f = transform.get_parent_op %last {isolated_from_above} : (!op) -> !op\n"
                  + step(1, "vectorize_children_and_apply_patterns %f {vectorize_padding}");
          case 3 ->
              tile
                  + "transform.structured.pad %%made#0 {copy_back_op = \"linalg.copy\", padding_dimensions = %s} : (!op) -> (!op, !op, !op)"
                      .formatted(IntStream.range(0, loops).boxed().toList());
          case 4 ->
              step(
                  3,
                  "pad %%last pad_to_multiple_of [%s] {copy_back_op = \"linalg.copy\", padding_dimensions = [%s]}"
                      .formatted(pick(2, 5), random.nextInt(loops)));
          case 5 -> step(1, "pack %last packed_sizes = " + sizes);
          default ->
              step(
                  4,
                  "split_reduction %%last {split_factor = 2, insert_split_dimension = %s%s}"
                      .formatted(
                          pick(0, 1), pick("", ", inner_parallel", ", use_scaling_algorithm")));
        };
    return around(steps);
  }

  /** The script that runs steps on the last op, and passes over those that fail. */
  private String around(String steps) {
    return """
    !op = !transform.any_op
    module attributes {transform.with_named_sequence} {
      transform.named_sequence @main(%%payload: !op) {
        transform.sequence %%payload : !op failures(suppress) {
        ^bb0(%%root: !op):
          %%last = transform.structured.match attributes {stage = %s} in %%root : (!op) -> !op
          %s
        }
        transform.yield
      }
    }\
    """
        .formatted(stages - 1, steps);
  }
}
