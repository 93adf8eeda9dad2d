package org.mlir4j.dialects.scf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

class ControlFlowPropertyTest {
  private static final List<List<Long>> INPUTS =
      List.of(List.of(1L, 2L, 5L), List.of(7L, 1L, -2L), List.of(2L, (1L << 32) + 1, 2L));

  @Test
  void canonicalizingKeepsWhatIsPrinted() {
    check("canonicalize{test-convergence}");
  }

  @Test
  void loweringKeepsWhatIsPrinted() {
    check("convert-scf-to-cf");
  }

  @Test
  void canonicalizingJumpsKeepsWhatIsPrinted() {
    check("convert-scf-to-cf,canonicalize{test-convergence}");
  }

  private static void check(String passes) {
    Context context = Context.create();
    for (int seed = 0; seed < 150; seed++) {
      ModuleOp module = new Programs(seed).module(context);
      module.verify();
      List<List<Long>> before = outputs(module);
      Pipeline.parse(passes).run(module);
      assertThat(outputs(module)).as("seed %s", seed).isEqualTo(before);
    }
  }

  private static List<List<Long>> outputs(ModuleOp module) {
    return INPUTS.stream().map(input -> Interpreter.run(module, input)).toList();
  }
}
