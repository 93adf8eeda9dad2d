package org.mlir4j.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Writes a program of generic ops, reshapes and matrix products, each on the results of earlier
 * ones.
 */
final class RandomTensorChains extends RandomText {
  private final List<Matrix> made = new ArrayList<>();

  private record Matrix(String value, int rows, int columns) {
    String type() {
      return "tensor<%sx%sxi32>".formatted(rows, columns);
    }
  }

  private RandomTensorChains(long seed) {
    super(seed);
  }

  static String program(int seed) {
    return new RandomTensorChains(seed).write();
  }

  private String write() {
    line("func.func @main() {");
    Matrix last = matrix(size(), size());
    for (int i = 0; i < 6; i++) {
      last =
          switch (random.nextInt(6)) {
            case 0 -> product(last);
            case 1 -> reshaped(last);
            default -> generic(last);
          };
      made.add(last);
    }
    line("affine.for %%i = 0 to %s {\naffine.for %%j = 0 to %s {", last.rows, last.columns);
    line(
        "vector.print %s : i32\n}\n}\nreturn\n}",
        value("tensor.extract %s[%%i, %%j] : %s", last.value, last.type()));
    return text();
  }

  private int size() {
    return pick(1, 2, 4, 6);
  }

  /** An earlier result, a splat or a new constant. */
  private Matrix matrix(int rows, int columns) {
    for (Matrix earlier : made) {
      if (earlier.rows == rows && earlier.columns == columns && chance(0.2)) {
        return earlier;
      }
    }
    Object elements =
        chance(0.2)
            ? 3
            : Stream.generate(() -> random.ints(columns, -9, 10).boxed().toList())
                .limit(rows)
                .toList();
    return new Matrix(
        value("arith.constant dense<%s> : tensor<%sx%sxi32>", elements, rows, columns),
        rows,
        columns);
  }

  private Matrix product(Matrix left) {
    Matrix right = matrix(left.columns, size());
    Matrix init = matrix(left.rows, right.columns);
    return new Matrix(
        value(
            "linalg.matmul ins(%s, %s : %s, %s) outs(%s : %s) -> %6$s",
            left.value, right.value, left.type(), right.type(), init.value, init.type()),
        init.rows,
        init.columns);
  }

  private Matrix reshaped(Matrix source) {
    int factor = source.rows % 2 == 0 ? 2 : 1;
    int rows = source.rows / factor;
    String cube = "tensor<%sx%sx%sxi32>".formatted(rows, factor, source.columns);
    String split =
        value(
            "tensor.expand_shape %s [[0, 1], [2]] output_shape [%s, %s, %s] : %s into %s",
            source.value, rows, factor, source.columns, source.type(), cube);
    return new Matrix(
        value(
            "tensor.collapse_shape %s [[0], [1, 2]] : %s into tensor<%sx%sxi32>",
            split, cube, rows, factor * source.columns),
        rows,
        factor * source.columns);
  }

  /**
   * The first input spans the loops i and j; a third loop k broadcasts it, and any loop may be
   * reduced.
   */
  private Matrix generic(Matrix first) {
    Map<String, Integer> ranges = Map.of("i", first.rows, "j", first.columns, "k", size(), "0", 1);
    List<String> second = pick(List.of("i", "k"), List.of("k", "j"));
    List<String> kept = pick(List.of("i", "j"), List.of("j", "i"), List.of("i", "k"));
    List<String> loops = List.of("i", "j", "k");
    if (chance(0.75)) {
      loops = List.of("i", "j");
      second = pick(List.of("i", "j"), List.of("j", "i"), List.of("0", "j"));
      kept = pick(List.of("i", "j"), List.of("i", "j"), List.of("j", "i"));
    }
    Matrix other = matrix(ranges.get(second.getFirst()), ranges.get(second.getLast()));
    Matrix init = matrix(ranges.get(kept.getFirst()), ranges.get(kept.getLast()));
    String domain = String.join(", ", loops);
    List<String> maps =
        Stream.of(List.of("i", "j"), second, kept)
            .map(each -> "affine_map<(%s) -> (%s)>".formatted(domain, String.join(", ", each)))
            .toList();
    List<String> kinds =
        loops.stream()
            .map(kept::contains)
            .map(isKept -> isKept ? "\"parallel\"" : "\"reduction\"")
            .toList();
    String result =
        value(
            "linalg.generic {indexing_maps = %s, iterator_types = %s} ins(%s, %s : %s, %s) outs(%s : %s) {",
            maps,
            kinds,
            first.value,
            other.value,
            first.type(),
            other.type(),
            init.value,
            init.type());
    line("^bb0(%%a: i32, %%b: i32, %%c: i32):");
    String term =
        chance(0.15) ? "%a" : value("arith.%s %%a, %%b : i32", pick("addi", "subi", "muli"));
    if (chance(0.3)) {
      term =
          value(
              "arith.subi %s, %s : i32",
              term,
              value(
                  "arith.index_cast %s : index to i32",
                  value("linalg.index %s : index", random.nextInt(2))));
    }
    line(
        "linalg.yield %s : i32\n} -> %s",
        loops.size() > 2 || chance(0.3) ? value("arith.addi %%c, %s : i32", term) : term,
        init.type());
    return new Matrix(result, init.rows, init.columns);
  }
}
