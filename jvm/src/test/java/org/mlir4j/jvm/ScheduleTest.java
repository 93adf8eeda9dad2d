package org.mlir4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

/**
 * The automatic schedule keeps every element of random programs, and takes on a fair share of them.
 */
class ScheduleTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 60);

  @Test
  void structuredOps() {
    Map<String, Integer> percent = compare(RandomStructuredOps::program);
    assertThat(percent.get("gemm_kernel")).isGreaterThan(15);
    assertThat(percent.get("_lanes")).isGreaterThan(15);
    assertThat(percent.get("scf.parallel")).isGreaterThan(40);
  }

  @Test
  void loopNests() {
    Map<String, Integer> percent = compare(RandomWideLoops::program);
    assertThat(percent.get("_lanes")).isGreaterThan(20);
    assertThat(percent.get("scf.parallel")).isGreaterThan(15);
  }

  @Test
  void aVectorLoopStillChecksItsBounds() {
    String text =
        """
        func.func @main() {
          %m = memref.alloc() : memref<100x100xf32>
          affine.for %i = 0 to 99 {
            affine.for %j = 0 to 128 {
              %x = affine.load %m[%i, %j] : memref<100x100xf32>
              %y = arith.addf %x, %x : f32
              affine.store %y, %m[%i, %j] : memref<100x100xf32>
            }
          }
          return
        }\
        """;
    assertThatThrownBy(() -> Programs.output(text))
        .hasMessageContaining("index 100 is out of bounds for dimension 1");
  }

  @Test
  void aContractionChecksThatItsOperandsFit() {
    String text =
        """
        func.func @main() {
          %large = arith.constant 64 : index
          %small = arith.constant 60 : index
          %a = memref.alloc(%large, %large) : memref<?x?xf32>
          %b = memref.alloc(%large, %large) : memref<?x?xf32>
          %c = memref.alloc(%large, %small) : memref<?x?xf32>
          linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
          return
        }\
        """;
    assertThatThrownBy(() -> Programs.output(text))
        .hasMessageContaining("dimension 1 of operand 2");
  }

  /** Gives the percentage of programs whose kernel, once scheduled, has each of some marks. */
  private static Map<String, Integer> compare(IntFunction<String> generator) {
    Map<String, Integer> counts = new HashMap<>();
    for (int seed = 0; seed < PROGRAMS; seed++) {
      String text = generator.apply(seed);
      ModuleOp module = Context.create().parse(text);
      String expected = output(module, false);
      assertThat(output(module, true).equals(expected))
          .as("the same elements from%n%s", text)
          .isTrue();
      // Narrower registers, as other machines have, make other tiles.
      Pipeline.parse(
              "auto-schedule{threads whole-program vector-bits=%s}".formatted(128 << seed % 3))
          .run(module);
      assertThat(output(module, false).equals(expected))
          .as("the same elements, scheduled ahead, from%n%s", text)
          .isTrue();
      String scheduled = module.toString();
      Stream.of("gemm_kernel", "_lanes", "scf.parallel")
          .forEach(mark -> counts.merge(mark, scheduled.contains(mark) ? 100 : 0, Integer::sum));
    }
    counts.replaceAll((_, count) -> count / PROGRAMS);
    return counts;
  }

  private static String output(ModuleOp module, boolean scheduled) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Jit.compile(module, JitOptions.standard().output(printed).scheduled(scheduled))
        .function("main")
        .call();
    return printed.toString(UTF_8);
  }
}
