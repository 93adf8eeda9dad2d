package org.mlir4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.PatternTrace;
import org.mlir4j.rewrite.pass.Pipeline;

class DebuggingTest {
  private static final String SUMS =
      """
      func.func @f(%x: i32) -> i32 {
        %one = arith.constant 1 : i32
        %a = arith.addi %x, %one : i32
        %b = arith.addi %a, %one : i32
        %c = arith.muli %b, %one : i32
        return %c : i32
      }
      """;
  private static final String UNLOWERABLE = "func.func @f() {\n \"x.y\"() : () -> ()\n return\n}";

  @Test
  void rewritesAreTraced() {
    Outcome all = Outcome.of(SUMS, "opt", "--canonicalize", "--trace-patterns");
    assertThat(all.out()).isEqualTo(Outcome.of(SUMS, "opt", "--canonicalize").out());
    assertThat(all.err())
        .contains("<stdin>:5:8: fold on 'arith.muli'", "' declined")
        .containsPattern("4:8: pattern .* on 'arith.addi'\n  - .*addi.*\n  \\+ .*constant 2");
    assertThat(Outcome.of(SUMS, "opt", "--canonicalize", "--trace-patterns=muli").err())
        .contains("arith.muli")
        .doesNotContain("on 'arith.addi'");
    assertThat(Outcome.of(SUMS, "opt", "--convert-arith-to-llvm", "--trace-patterns").err())
        .containsPattern("\\+ .*llvm.add");
  }

  @Test
  void aTraceGivesReasonsUntilItIsStopped() {
    ModuleOp module = Main.newContext().parse(SUMS);
    PatternSet patterns =
        new PatternSet().add("func.return", (_, rewriter) -> rewriter.decline("not today"));
    List<String> lines = new ArrayList<>();
    new PatternTrace("return", lines::add).start(module.context());
    new GreedyDriver(patterns).maxIterations(1).fold(false).run(module);
    PatternTrace.stop(module.context());
    patterns.applyGreedily(module);
    assertThat(lines)
        .containsExactly(
            "<string>:6:3: pattern 'func.return' on 'func.return' declined: not today\n");
  }

  @Test
  void aCrashNamesThePassThePatternAndTheOp() {
    RuntimeException fault = new IllegalStateException("oops");
    PatternSet patterns =
        new PatternSet()
            .add(
                "arith.addi",
                (_, _) -> {
                  throw fault;
                });
    Pipeline pipeline =
        Pipeline.empty()
            .nest("func.func", Pipeline.empty().add("mine", (op, _) -> patterns.applyGreedily(op)));
    assertThatThrownBy(() -> pipeline.run(Main.newContext().parse(SUMS)))
        .isInstanceOf(MlirException.class)
        .hasCause(fault)
        .hasMessageContainingAll(
            "1:1: error: pass 'mine' crashed on 'func.func'",
            "oops",
            "4:8: note: in pattern 'arith.addi'");
  }

  @Test
  void aReproducerReplaysTheFailure(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("again.mlir");
    String flag = "--mlir-pass-pipeline-crash-reproducer=" + file;
    assertThat(Outcome.of(SUMS, "opt", "--cse", flag).status()).isZero();
    assertThat(file).doesNotExist();
    Outcome.of(
            SUMS, "opt", "--cse", "--affine-loop-tile=tile-size=4", "--transform-interpreter", flag)
        .assertRefused("replays this from");
    assertThat(Files.readString(file))
        .contains(
            "builtin.module(cse,func.func(affine-loop-tile{tile-size=4}),transform-interpreter)");
    Outcome.of("", "opt", "--run-reproducer", file.toString()).assertRefused("__transform_main");
    Outcome.of(UNLOWERABLE, "opt", "--allow-unregistered-dialect", "--lower-to=llvm", flag)
        .assertRefused("replays this from");
    assertThat(Files.readString(file)).contains("convert-to-llvm");
  }

  @Test
  void aReproducerIsUsedUp() {
    String file =
        SUMS
            + "{-# external_resources: {mlir_reproducer: {pipeline: \"builtin.module(canonicalize)\", verify_each: false}} #-}";
    assertThat(Outcome.of(file, "opt", "--run-reproducer"))
        .isEqualTo(Outcome.of(SUMS, "opt", "--canonicalize"));
    Outcome.of(SUMS, "opt", "--run-reproducer").assertRefused("mlir_reproducer");
  }
}
