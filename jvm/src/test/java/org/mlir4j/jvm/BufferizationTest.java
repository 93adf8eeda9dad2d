package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

/** Updating tensors in place changes no result. */
class BufferizationTest {
  private static final String COMMON =
      "bufferize-function-boundaries allow-return-allocs-from-loops ";

  static IntStream seeds() {
    return IntStream.range(0, 25);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void updatesInPlaceAgreeWithCopiesAndWithVectors(int seed) {
    RandomTensorFlow program = new RandomTensorFlow(seed);
    Object expected = run(program.onVectors());
    assertThat(run(program.onTensors()))
        .as("as planned:%n%s", program.onTensors())
        .isEqualTo(expected);
    for (String options :
        List.of(
            "copy-before-write",
            "",
            "analysis-heuristic=top-down",
            "analysis-fuzzer-seed=" + (seed + 1))) {
      ModuleOp module = Context.create().parse(program.onTensors());
      Pipeline.parse("builtin.module(one-shot-bufferize{" + COMMON + options + "})").run(module);
      assertThat(run(module.toString()))
          .as("with '%s':%n%s", options, program.onTensors())
          .isEqualTo(expected);
    }
  }

  private static Object run(String text) {
    return Programs.compile(text).function("main").call().getFirst();
  }
}
