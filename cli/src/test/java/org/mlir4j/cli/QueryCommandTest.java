package org.mlir4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class QueryCommandTest {
  private static final String PROGRAM =
      """
      func.func @f(%a: f32, %c: i1) -> f32 {
        %z = arith.constant -0.0 : f32
        %one = arith.constant dense<1> : vector<2xi32>
        %b = arith.addf %a, %z : f32 loc("elsewhere.c":70:1)
        %d = scf.if %c -> f32 {
          %m = arith.mulf %b, %b {tag} : f32
          scf.yield %m : f32
        } else {
          scf.yield %a : f32
        }
        return %d : f32
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hasOpName("arith.addf")                                                            | 4
          hasOpAttrName("tag")                                                               | 6
          isConstantOp()                                                                     | 2 3
          anyOf(isOne(), isNegZeroFloat())                                                   | 2 3
          allOf(isConstantOp(), isNonZero())                                                 | 3
          anyOf(isZero(), isPosZeroFloat(), isOneFloat(), isPosInfFloat(), isNegInfFloat())  | ''
          getAllDefinitions(hasOpName("func.return"), 2)                                     | 4 5 11
          getDefinitions(hasOpName("func.return"), 9, false, false, true)                    | 5
          getDefinitionsByPredicate(hasOpAttrName("tag"), isZeroFloat(), true, false, false) | 4 6
          getUsersByPredicate(isZeroFloat(), hasOpName("scf.yield"), false)                  | 4 6
          getAllDefinitions(isConstantOp(), 3)                                               | ''
          """)
  void matches(String matcher, String lines) {
    String out = Outcome.of(PROGRAM, "query", "-c", "m " + matcher).out();
    assertThat(
            out.lines()
                .filter(line -> line.startsWith("<stdin>:"))
                .map(line -> line.split(":", -1)[1])
                .collect(Collectors.joining(" ")))
        .isEqualTo(lines);
    assertThat(out).containsPattern("\\d+ match");
  }

  @Test
  void extractsAFunctionThatVerifies() {
    String out =
        Outcome.of(
                PROGRAM,
                "query",
                "-c",
                "m getAllDefinitions(hasOpName(\"func.return\"), 1).extract(\"g\")")
            .out();
    assertThat(Outcome.of(out, "opt").out())
        .contains("@g(%arg0: i1, %arg1: f32, %arg2: f32) -> f32", "scf.if");
  }

  @Test
  void takesCommandsFromAScriptOrFromStandardInput() throws IOException {
    String file = Files.writeString(folder.resolve("a.mlir"), PROGRAM).toString();
    String commands = "\uFEFF# A comment.\r\nm isOne()\r\nquit\r\nhelp\r\n";
    Outcome piped = Outcome.of(commands, "query", file);
    assertThat(piped.out()).contains("1 match.").doesNotContain("Matchers");
    assertThat(
            Outcome.of(
                "",
                "query",
                "-f",
                Files.writeString(folder.resolve("script"), commands).toString(),
                file))
        .isEqualTo(piped);
    Outcome goesOn = Outcome.of("m isOen()\nhelp\n", "query", file);
    goesOn.assertRefused("did you mean 'isOne'");
    assertThat(goesOn.out()).contains("getAllDefinitions(MATCHER, DEPTH)");
    Outcome.of("", "query", "-c", "m getAllDefinitions(isOne())", file)
        .assertRefused("it is written getAllDefinitions(MATCHER, DEPTH)");
  }

  @Test
  void findsNamesByMeaningInATree() throws IOException {
    Path first =
        Files.writeString(
            folder.resolve("a.mlir"),
            "// @f\r\nfunc.func @f(%f: i1) {\r\n  call @\"f\"(%f) {s = \"@f\"} : (i1) -> ()\r\n  return\r\n}\r\n");
    Files.writeString(folder.resolve("broken.mlir"), "func.func @f(");
    Files.writeString(folder.resolve("notes.txt"), "@f");
    Path second =
        Files.writeString(
            Files.createDirectory(folder.resolve("sub")).resolve("b.mlir"),
            "func.func private @ff()\n// -----\nfunc.func private @f()");
    Outcome definitions = Outcome.of("", "query", "--defs=f", folder.toString());
    assertThat(definitions.out().lines())
        .containsExactly(first + ":2:func.func @f(%f: i1) {", second + ":3:func.func private @f()");
    assertThat(definitions.err())
        .contains("broken.mlir:1:14: warning: this file is skipped")
        .doesNotContain("notes");
    assertThat(definitions.status()).isZero();
    assertThat(Outcome.of("", "query", "--refs=@f", folder.toString()).out().lines())
        .singleElement()
        .asString()
        .startsWith(first + ":3:");
    assertThat(Outcome.of("", "query", "--defs=%f", second.toString()))
        .isEqualTo(new Outcome(1, "", ""));
  }
}
