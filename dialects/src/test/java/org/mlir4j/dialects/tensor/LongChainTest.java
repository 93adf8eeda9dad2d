package org.mlir4j.dialects.tensor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

class LongChainTest {
  @Test
  void measuresTheStartOfALongChainOfUpdates() {
    int length = 3000;
    StringBuilder text =
        new StringBuilder(
            "func.func @f(%t0: tensor<?xf32>, %e: f32, %i0: index) -> tensor<?xf32> {\n");
    for (int i = 0; i < length; i++) {
      text.append(
          "%t# = tensor.insert %e into %t@[%i@] : tensor<?xf32>\n%i# = tensor.dim %t#, %i0 : tensor<?xf32>\n"
              .replace("#", Integer.toString(i + 1))
              .replace("@", Integer.toString(i)));
    }
    ModuleOp module = Context.create().parse(text + "return %t" + length + " : tensor<?xf32>\n}");
    Pipeline.parse("canonicalize").run(module);
    assertThat(
            module.findAll(DimOp.class).stream()
                .filter(dim -> dim.source() instanceof BlockArgument)
                .count())
        .isEqualTo(length - 1);
  }
}
