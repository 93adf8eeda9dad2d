package org.mlir4j.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a program whose ops on matrices of integers feed each other, as the layers of a model do.
 */
final class RandomLayers extends RandomText {
  private static final String MATRIX = "tensor<?x?xi32>";

  private final int rows = pick(0, 1, 7, 131, 131);
  private final int columns = pick(0, 1, 67, 67, 257);
  private final List<String> matrices = new ArrayList<>();

  private RandomLayers(long seed) {
    super(seed);
  }

  static String program(int seed) {
    return new RandomLayers(seed).write();
  }

  private String write() {
    line("func.func @kernel(%%rows: index, %%columns: index) -> %s {", MATRIX);
    line("%%empty = tensor.empty(%%rows, %%columns) : %s", MATRIX);
    matrices.add(
        generic(
            List.of(),
            List.of(),
            "%empty",
            "i, j",
            () ->
                value(
                    "arith.index_cast %s : index to i32",
                    value(
                        "affine.apply affine_map<(i, j) -> ((i * 31 + j * 17) mod 23)>(%s, %s)",
                        value("linalg.index 0 : index"), value("linalg.index 1 : index")))));
    for (int count = 2 + random.nextInt(5); count > 0; count--) {
      String kept = pick("i", "i", "j");
      boolean reduces = chance(0.5);
      String other = reduces ? reduction(kept) : earlier();
      matrices.add(
          generic(
              List.of(matrices.getLast(), other),
              List.of("i, j", reduces ? kept : "i, j"),
              chance(0.7) ? "%empty" : earlier(),
              "i, j",
              () -> value("arith.%s %%in0, %%in1 : i32", pick("addi", "subi", "muli", "xori"))));
    }
    line("return %s : %s\n}\nfunc.func @main() {", matrices.getLast(), MATRIX);
    String result =
        value("call @kernel(%s, %s) : (index, index) -> %s", index(rows), index(columns), MATRIX);
    line("affine.for %%i = 0 to %s {\naffine.for %%j = 0 to %s {", rows, columns);
    line(
        "vector.print %s : i32\n}\n}\nreturn\n}",
        value("tensor.extract %s[%%i, %%j] : %s", result, MATRIX));
    return text();
  }

  private String earlier() {
    return matrices.get(random.nextInt(matrices.size()));
  }

  private String reduction(String kept) {
    String start =
        value(
            "linalg.fill ins(%s : i32) outs(%s : tensor<?xi32>) -> tensor<?xi32>",
            value("arith.constant 1 : i32"),
            value("tensor.empty(%s) : tensor<?xi32>", kept.equals("i") ? "%rows" : "%columns"));
    return generic(
        List.of(earlier()),
        List.of("i, j"),
        start,
        kept,
        () -> value("arith.%s %%in0, %%out : i32", pick("addi", "maxsi")));
  }

  private static String typeFor(String subscripts) {
    return subscripts.length() == 1 ? "tensor<?xi32>" : MATRIX;
  }

  private String generic(
      List<String> inputs,
      List<String> subscripts,
      String init,
      String written,
      Supplier<String> body) {
    String result =
        value(
            "linalg.generic {indexing_maps = [%s], iterator_types = [%s]} %s outs(%s : %s) {",
            Stream.concat(subscripts.stream(), Stream.of(written))
                .map("affine_map<(i, j) -> (%s)>"::formatted)
                .collect(Collectors.joining(", ")),
            Stream.of("i", "j")
                .map(loop -> written.contains(loop) ? "\"parallel\"" : "\"reduction\"")
                .collect(Collectors.joining(", ")),
            inputs.isEmpty()
                ? ""
                : "ins(%s : %s)"
                    .formatted(
                        String.join(", ", inputs),
                        subscripts.stream()
                            .map(RandomLayers::typeFor)
                            .collect(Collectors.joining(", "))),
            init,
            typeFor(written));
    line(
        "^bb0(%s%%out: i32):",
        IntStream.range(0, inputs.size())
            .mapToObj("%%in%s: i32, "::formatted)
            .collect(Collectors.joining()));
    line("linalg.yield %s : i32\n} -> %s", body.get(), typeFor(written));
    return result;
  }
}
