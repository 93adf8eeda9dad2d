package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

/** Passes over values and control flow keep what random programs print. */
class FlowPassesTest {
  private static final int SEEDS = 30;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sroa,mem2reg",
        "remove-dead-values",
        "remove-dead-values{canonicalize=false}",
        "int-range-optimizations",
        "arith-unsigned-when-equivalent",
        "control-flow-sink",
        "lift-cf-to-scf",
        "sroa,mem2reg,lift-cf-to-scf,control-flow-sink,int-range-optimizations,remove-dead-values"
      })
  void keepsOutput(String pipeline) {
    int changed = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      FlowPrograms programs = new FlowPrograms(seed);
      ModuleOp module =
          Context.create()
              .parse(seed % 2 == 0 ? programs.structured() : programs.tangled(2 + seed % 11, 6));
      changed += transform(module, pipeline) ? 1 : 0;
    }
    assertThat(changed).isGreaterThan(SEEDS / 6);
  }

  @ParameterizedTest
  @CsvSource({"10, 8", "80, 1", "80, 3", "40, 30"})
  void liftsEveryBranch(int blocks, int reach) {
    for (int seed = 0; seed < 6; seed++) {
      ModuleOp module = Context.create().parse(new FlowPrograms(seed).tangled(blocks, reach));
      transform(module, "sroa,mem2reg,lift-cf-to-scf");
      assertThat(module.toString()).doesNotContain(" cf.", "memref");
    }
  }

  @Test
  void aChainOfEarlyExitsDoesNotBecomeANest() {
    ModuleOp module =
        Context.create()
            .parse(
                "func.func @f(%x: i32) -> i32 {\n%one = arith.constant 1 : i32\ncf.br ^b0(%x : i32)\n"
                    + Programs.repeat(
                        500,
                        "^b#(%v#: i32):\n%w# = arith.subi %v#, %one : i32\n%c# = arith.cmpi eq, %w#, %one : i32\n%k# = arith.constant # : i32\ncf.cond_br %c#, ^b500(%k# : i32), ^b~(%w# : i32)")
                    + "^b500(%r: i32):\nreturn %r : i32\n}");
    Pipeline.parse("lift-cf-to-scf").run(module);
    assertThat(module.toString()).doesNotContain(" cf.", " ".repeat(100));
    assertThat(Jit.compile(module).function("f").call(402)).containsExactly(400);
  }

  @Test
  void loopsNestedTooDeepKeepTheirBranches() {
    String latches =
        IntStream.range(0, 103)
            .mapToObj(i ->
                "^l%d:\nvector.print %%x : i32\ncf.cond_br %%no, ^h%d, ^l%d\n"
                    .formatted(i + 1, i, i))
            .collect(Collectors.joining());
    ModuleOp module =
        Context.create()
            .parse(
                "func.func @main() {\n%no = arith.constant false\ncf.br ^h0\n"
                    + Programs.repeat(103, "^h#:\ncf.br ^h~")
                    + "^h103:\n%x = arith.constant 7 : i32\ncf.br ^l103\n"
                    + latches
                    + "^l0:\nreturn\n}");
    transform(module, "lift-cf-to-scf");
    assertThat(module.toString()).containsOnlyOnce("scf.execute_region");
  }

  private static boolean transform(ModuleOp module, String pipeline) {
    String before = module.toString();
    String expected = Programs.output(module);
    Pipeline.parse(pipeline).run(module);
    assertThat(Programs.output(module)).as(before).isEqualTo(expected);
    return !module.toString().equals(before);
  }
}
