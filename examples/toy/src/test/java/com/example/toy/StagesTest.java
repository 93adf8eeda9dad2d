package com.example.toy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.runtime.NdArray;

/** The IR and the errors that the tutorial shows. */
class StagesTest {
  @Test
  void centreIsParsedShapedAndLowered() {
    ModuleOp module =
        ToyParser.parse(
            Context.create(), SourceFile.of("centre.toy", "def centre(x) = x - sum(x)"));
    shows(
        module,
        """
        func.func @centre(%arg0: tensor<*xf64>) -> tensor<*xf64> {
          %0 = toy.sum %arg0 : tensor<*xf64> -> tensor<*xf64>
          %1 = toy.binary sub %arg0, %0 : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64>
          return %1 : tensor<*xf64>
        }
        """);

    FuncOp centre = (FuncOp) module.body().lastOp();
    Type matrix = Toy.shaped(module.context(), 3, 2);
    centre.setSignature(centre.signature().withInputs(List.of(matrix)));
    centre.body().entry().argument(0).setType(matrix);
    Pipeline.parse("func.func(toy-infer-shapes)").run(module);
    shows(
        module,
        """
        func.func @centre(%arg0: tensor<3x2xf64>) -> tensor<3x2xf64> {
          %0 = toy.sum %arg0 : tensor<3x2xf64> -> tensor<2xf64>
          %1 = toy.binary sub %arg0, %0 : (tensor<3x2xf64>, tensor<2xf64>) -> tensor<3x2xf64>
          return %1 : tensor<3x2xf64>
        }
        """);

    Pipeline.parse("func.func(toy-to-linalg)").run(module);
    shows(
        module,
        """
        #map = affine_map<(d0, d1) -> (d0, d1)>
        #map1 = affine_map<(d0, d1) -> (d1)>

        %3 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]}
            ins(%arg0, %reduced : tensor<3x2xf64>, tensor<2xf64>) outs(%2 : tensor<3x2xf64>) {
        ^bb0(%in: f64, %in_0: f64, %out: f64):
          %4 = arith.subf %in, %in_0 : f64
          linalg.yield %4 : f64
        } -> tensor<3x2xf64>
        """);
  }

  @Test
  void errorsPointIntoTheSource() {
    refuses(
        "def f(rows) = row * 2",
        """
        bad.toy:1:15: error: there is no variable 'row'; did you mean 'rows'?
        def f(rows) = row * 2
                      ^
        """);
    refuses(
        "def square(x) = x @ x\ndef f(x) = square(x) + 1",
        """
        bad.toy:1:19: error: 'toy.matmul': cannot multiply [3, 2] by [3, 2]
        def square(x) = x @ x
                          ^
        bad.toy:2:12: note: called from here
        def f(x) = square(x) + 1
                   ^
        """);
  }

  /** A blank line stands for lines that are left out. */
  private static void shows(ModuleOp module, String excerpt) {
    assertThat(module.toString()).containsIgnoringWhitespaces(excerpt.split("\n\n", -1));
  }

  private static void refuses(String text, String message) {
    NdArray x = NdArray.of(new double[6], 3, 2);
    assertThatThrownBy(() -> new ToyProgram(SourceFile.of("bad.toy", text)).call("f", x))
        .hasMessageContaining(message.strip());
  }
}
