package org.mlir4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest {
  private static final String PROGRAM =
      """
      func.func @main() { vector.print str "main" return }
      func.func @answer() -> (i32, f32) {
        %n = arith.constant 42 : i32
        %x = arith.sitofp %n : i32 to f32
        return %n, %x : i32, f32
      }
      func.func @endless() {
        vector.print str ""
        call @endless() : () -> ()
        return
      }
      """;

  @Test
  void callsMainOrTheNamedFunction() {
    assertThat(Outcome.of(PROGRAM, "run")).isEqualTo(new Outcome(0, "main", ""));
    assertThat(Outcome.of(PROGRAM, "run", "-O3", "-e", "answer").out())
        .isEqualTo("42\n4.200000e+01\n");
    assertThat(Outcome.of(PROGRAM, "run", "-e=answer", "--entry-point-result=void").out())
        .isEmpty();
  }

  @Test
  void failuresAreErrors() {
    Outcome.of(PROGRAM, "run", "-e", "absent").assertRefused("no function @absent");
    Outcome.of(PROGRAM, "run", "-e", "endless").assertRefused("recursion");
    Outcome.of(PROGRAM, "run", "--canonicalize").assertRefused("no flag");
  }

  /** The launcher goes on without a cache if training fails, so only this would tell. */
  @ParameterizedTest
  @ValueSource(strings = {"opt", "run"})
  void trainingSucceeds(String profile) {
    assertThatCode(() -> Training.main(new String[] {profile})).doesNotThrowAnyException();
  }
}
