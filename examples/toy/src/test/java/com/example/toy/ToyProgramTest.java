package com.example.toy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.runtime.NdArray;

class ToyProgramTest {
  private static final NdArray X = NdArray.of(new double[] {1, 2, 3, 4, 5, 6}, 3, 2);

  private static ToyProgram program(String text) {
    return new ToyProgram(SourceFile.of("test.toy", text));
  }

  private static void assertHolds(NdArray array, double... expected) {
    assertThat((double[]) array.toArray()).containsExactly(expected);
  }

  @Test
  void runsTheSampleOnSeveralShapes() {
    ToyProgram stats = new ToyProgram(SourceFile.read(Path.of("stats.toy")));
    NdArray covariance = stats.call("covariance", X);
    assertThat(covariance.shape()).containsExactly(2, 2);
    assertHolds(covariance, 4, 4, 4, 4);
    assertHolds(stats.call("mean", X), 3, 4);
    assertHolds(stats.call("mean", X.transpose(1, 0)), 1.5, 3.5, 5.5);
    assertHolds(stats.call("mean", NdArray.of(new double[] {1, 2}, 2)), 1.5);
  }

  @Test
  void followsPrecedenceAndScopes() {
    assertHolds(
        program("def f() = let a = [1, -2] in max((let a = 10 in a) - a * 2 - 9, 0) + a").call("f"),
        1,
        3);
  }

  @Test
  void aRewrittenProductIsTheSame() {
    ToyProgram products = program("def f(a, b) = a' @ b'  def same(a) = a''");
    assertHolds(products.call("f", X, NdArray.of(new double[] {1, 0, 2}, 1, 3)), 11, 14);
    assertHolds(products.call("same", X), 1, 2, 3, 4, 5, 6);
  }

  @Test
  void mistakesHaveAPlace() {
    refuses("def f(x) =\n  x +", "2:6: error: expected an expression");
    refuses("def f(rows) = row", "1:15: error: there is no variable 'row'; did you mean 'rows'?");
    refuses("def f(x) = f(x)", "1:12: error: there is no function 'f'");
    refuses("def f(x) = sum(x, x)", "1:12: error: 'sum' takes 1 argument(s), not 2");
    refuses("def f(x) = " + "(".repeat(10_000), "nest more than 200 deep");
    refuses("def f(x) = x @ x", "1:14: error: 'toy.matmul': cannot multiply [3, 2] by [3, 2]");
    refuses("def g(x) = x", "there is no function 'f' of 1 argument(s)");
  }

  private static void refuses(String text, String message) {
    assertThatThrownBy(() -> program(text).call("f", X))
        .isInstanceOf(MlirException.class)
        .hasMessageContaining(message);
  }
}
