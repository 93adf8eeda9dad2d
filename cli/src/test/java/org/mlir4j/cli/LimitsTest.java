package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mlir4j.ir.Nesting;

class LimitsTest {
  private static final String ENDLESS =
      """
      func.func @main() {
        cf.br ^again
      ^again:
        vector.print str "more"
        cf.br ^again
      }
      """;

  private static Outcome writingFails(String cause, String command) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    OutputStream out =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException(cause);
          }
        };
    int status =
        Main.run(
            List.of(command),
            new Console(new ByteArrayInputStream(ENDLESS.getBytes(UTF_8)), out, err));
    return new Outcome(status, "", err.toString(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"opt", "run"})
  void aClosedPipeIsQuietAndAFullDiskIsNot(String command) {
    assertThat(writingFails("Broken pipe", command)).isEqualTo(new Outcome(0, "", ""));
    writingFails("No space left on device", command).assertRefused("No space");
  }

  @Test
  void utf16IsRecognisedWithoutItsMark() {
    UnaryOperator<String> wide =
        text -> new String(text.getBytes(StandardCharsets.UTF_16LE), UTF_8);
    Outcome.of(wide.apply("module {}"), "opt").assertRefused("UTF-8");
    Outcome.of(wide.apply("declare void @f()"), "translate", "--import-llvm")
        .assertRefused("UTF-8");
    assertThat(Outcome.of("modul {}", "opt").err()).doesNotContain("UTF-8");
  }

  @Test
  void aHugeSplatIsNeverSpelledOut() {
    String function =
        """
        func.func @main() {
          %v = arith.constant dense<1.0> : vector<65536x65536xf32>
          vector.print %v : vector<65536x65536xf32>
          return
        }
        """;
    Outcome.of(function, "opt", "--convert-vector-to-llvm").assertRefused("too large");
    Outcome.of(function, "run").assertRefused("<stdin>:");
    Outcome.of(
            "llvm.mlir.global @g(dense<1> : tensor<65536x65536xi32>) : !llvm.array<65536 x array<65536 x i32>>",
            "translate",
            "--mlir-to-llvmir")
        .assertRefused("2^28");
  }

  private static String nest(int depth, String innermost) {
    return "scf.if %c {\n".repeat(depth) + innermost + "}\n".repeat(depth);
  }

  private static String main(String body) {
    return "func.func @main() {\n%c = arith.constant true\n" + body + "return\n}";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "opt --canonicalize --cse --emit-bytecode",
        "opt --lower-to=llvm",
        "run",
        "compile -o -"
      })
  void nestingIsAcceptedUpToTheLimit(String command) {
    String print = "vector.print %c : i1\n";
    assertThat(Outcome.of(main(nest(Nesting.LIMIT, print)), command.split(" ")).err()).isEmpty();
    Outcome.of(main(nest(Nesting.LIMIT + 100, print)), command.split(" "))
        .assertRefused("deeper than the limit");
  }

  @Test
  void dominanceHoldsFromFarAbove() {
    String use = nest(100, "vector.print %late : i1\n");
    String define = "%late = arith.constant true\n";
    assertThat(Outcome.of(main(nest(100, "") + define + use + use), "opt").err()).isEmpty();
    Outcome.of(main(nest(100, "") + use + define + use), "opt")
        .assertRefused("may not have been defined");
  }

  @Test
  void aLineOutOfRangeIsRefused() {
    Outcome.of(
            """
            define void @f() !dbg !0 {
              ret void
            }
            !0 = distinct !DISubprogram(name: "f", line: -1)
                  !1 = !{i32 2, !"Debug Info Version", i32 3}
                  !llvm.module.flags = !{!1}
            """,
            "translate",
            "--import-llvm")
        .assertRefused("out of range");
  }

  @Test
  void theLongestLoopCanBeScheduled() {
    Outcome.of(
            """
            func.func @main(%all: memref<16x9223372036854775807x64xf32>, %sums: memref<16x64xf32>) {
              linalg.reduce { arith.addf } ins(%all : memref<16x9223372036854775807x64xf32>) outs(%sums : memref<16x64xf32>) dimensions = [1]
              return
            }
            """,
            "run")
        .assertRefused("the limit is");
  }

  @Test
  void aShuffleMayPickNoLane() {
    String body =
        "%v = arith.constant dense<1.0> : vector<2xf32>\n%s = llvm.shufflevector %v, %v [0, 7] : vector<2xf32>\n%e = vector.extract %s[0] : f32 from vector<2xf32>\nvector.print %e : f32\n";
    assertThat(Outcome.of(main(body), "run")).isEqualTo(new Outcome(0, "1\n", ""));
  }

  @Test
  void sizesThatOverflowAreRefused() {
    Outcome.of(
            """
            !wide = vector<2x9223372036854775807xf32>
            func.func @f(%a: vector<2x2xf32>, %b: !wide) -> !wide {
              %c = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
                  iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %b : vector<2x2xf32>, !wide into !wide
              return %c : !wide
            }
            """,
            "opt", "--convert-vector-to-llvm=vector-contract-lowering=llvmintr")
        .assertRefused("too large");
  }
}
