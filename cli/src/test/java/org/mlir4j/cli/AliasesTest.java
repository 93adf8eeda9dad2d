package org.mlir4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The aliases of a long file are chosen, and its text printed, on several threads. */
class AliasesTest {
  @ParameterizedTest
  @ValueSource(strings = {"unit", "distinct[%1$s]<>"})
  void threadsChangeNothing(String last) {
    String text =
        IntStream.range(0, 400)
            .mapToObj(i ->
                ("func.func private @f%1$s(memref<4xf32, affine_map<(d) -> (d * %2$s)>>) attributes {a = [affine_map<(d) -> (d + %3$s)>], z = "
                        + (i < 390 ? "unit" : last)
                        + "} loc(\"n%3$s\")\n")
                    .formatted(i, 2 + i * 7 % 101, i / 3))
            .collect(Collectors.joining());
    Outcome together = Outcome.of(text, "opt", "--mlir-print-debuginfo");
    assertThat(together.out()).contains("#map200", "#loc100");
    assertThat(together)
        .isEqualTo(Outcome.of(text, "opt", "--mlir-print-debuginfo", "--mlir-disable-threading"));
  }
}
