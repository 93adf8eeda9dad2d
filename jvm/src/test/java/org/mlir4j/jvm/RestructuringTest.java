package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

/**
 * Passes that fuse, pack and vectorize keep the output of random programs, and change a fair share
 * of them.
 */
class RestructuringTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 30);

  @Test
  void tensorChains() {
    compare(
        RandomTensorChains::program,
        "linalg-fuse-elementwise-ops",
        "linalg-fold-unit-extent-dims",
        "linalg-fold-unit-extent-dims{use-rank-reducing-slices}",
        "test-linalg-decompose-ops{remove-dead-args-and-results}",
        "linalg-block-pack-matmul{block-factors=2,3,4}",
        "linalg-block-pack-matmul{block-factors=3,2,2 mnk-order=2,0,1 mnk-padded-multiples=0,4,0 lhs-transpose-outer-blocks}");
  }

  @Test
  void stencils() {
    compare(
        RandomStencils::program,
        "func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions})",
        "func.func(affine-super-vectorize{virtual-vector-size=8 test-fastest-varying=1})",
        "func.func(affine-super-vectorize{virtual-vector-size=2,4})");
  }

  private static void compare(IntFunction<String> generator, String... pipelines) {
    int[] changed = new int[pipelines.length];
    for (int seed = 0; seed < PROGRAMS; seed++) {
      String text = generator.apply(seed);
      String expected = Programs.output(text);
      for (int i = 0; i < pipelines.length; i++) {
        ModuleOp module = Context.create().parse(text);
        List<String> before = opsIn(module);
        Pipeline.parse(pipelines[i]).run(module);
        module.verify();
        changed[i] += before.equals(opsIn(module)) ? 0 : 1;
        assertThat(Programs.output(module)).as("%s on%n%s", pipelines[i], text).isEqualTo(expected);
      }
    }
    assertThat(Arrays.stream(changed)).allMatch(count -> count > PROGRAMS / 20);
  }

  private static List<String> opsIn(ModuleOp module) {
    return module.findAll(Operation.class).stream()
        .map(Operation::opName)
        .filter(name -> !name.equals("arith.constant"))
        .toList();
  }
}
