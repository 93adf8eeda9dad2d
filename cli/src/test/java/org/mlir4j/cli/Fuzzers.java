package org.mlir4j.cli;

import com.code_intelligence.jazzer.junit.FuzzTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mlir4j.ir.Nesting;

/** Jazzer's targets. They run only when named; docs/architecture.md has the command. */
class Fuzzers {
  private static final Trials TRIALS = new Trials();

  @MethodSource("org.mlir4j.cli.Seeds#text")
  @FuzzTest(maxDuration = "10m")
  void text(byte[] input) {
    Nesting.runOnLargeStack(() -> TRIALS.mlir(input));
  }

  @MethodSource("org.mlir4j.cli.Seeds#llvm")
  @FuzzTest(maxDuration = "10m")
  void llvm(byte[] input) {
    Nesting.runOnLargeStack(() -> TRIALS.llvm(input));
  }

  @MethodSource("org.mlir4j.cli.Seeds#bytecode")
  @FuzzTest(maxDuration = "10m")
  void bytecode(byte[] input) {
    text(input);
  }
}
