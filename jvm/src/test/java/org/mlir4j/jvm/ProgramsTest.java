package org.mlir4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.runtime.Printout;

/** Whole programs against what they must print. */
class ProgramsTest {
  @ParameterizedTest
  @ValueSource(strings = {"bytes", "control", "elements", "layouts", "parallel"})
  void printsTheSameOnAnyNumberOfThreads(String name) throws IOException {
    Path folder = Path.of("src/test/resources/programs");
    for (int threads : new int[] {1, 4}) {
      ModuleOp module = Context.create().useThreads(threads).parse(folder.resolve(name + ".mlir"));
      String before = module.toString();
      assertThat(Programs.output(module))
          .isEqualTo(Files.readString(folder.resolve(name + ".txt")));
      assertThat(module.toString()).isEqualTo(before);
    }
  }

  @Test
  void theExamplesRun() {
    assertThat(Programs.output(Context.create().parse(Path.of("../examples/primes.mlir"))))
        .startsWith("4 primes below 10\n")
        .endsWith("664579 primes below 10000000\n");
    List<String> picture =
        Programs.output(Context.create().parse(Path.of("../examples/mandelbrot.mlir")))
            .lines()
            .toList();
    assertThat(picture).hasSize(25).isEqualTo(picture.reversed());
    assertThat(picture.get(12)).contains("@".repeat(50));
  }

  @ParameterizedTest
  @CsvSource({
    "0.0,0",
    "-0.0,-0",
    "100000.0,100000",
    "999999.5,1e+06",
    "0.0001,0.0001",
    "0.00001234567,1.23457e-05",
    "1.5e+300,1.5e+300",
    "0xFFF0000000000000,-inf",
    "0x7FF8000000000000,nan"
  })
  void floatsPrintAsInC(String literal, String printed) {
    assertThat(
            Programs.output(
                "func.func @main() { %x = arith.constant "
                    + literal
                    + " : f64\nvector.print %x : f64\nreturn }"))
        .isEqualTo(printed + "\n");
  }

  @ParameterizedTest
  @CsvSource({
    "0.0,0.000000e+00",
    "1048576.5,1.048576e+06",
    "9999999.5,1.000000e+07",
    "-2.5e-300,-2.500000e-300",
    "-Infinity,-INF",
    "NaN,nan"
  })
  void resultsPrintAsUnderTheRunner(double value, String expected) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    new Printout(printed).result(value);
    assertThat(printed.toString(UTF_8)).isEqualTo(expected + "\n");
  }

  @Test
  void aFloatReductionDoesNotDependOnTheThreads() {
    String text =
        """
        func.func @sum(%n: index) -> f32 {
          %c0 = arith.constant 0 : index
          %c1 = arith.constant 1 : index
          %zero = arith.constant 0.0 : f32
          %r = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%zero) -> f32 {
            %whole = arith.index_cast %i : index to i32
            %real = arith.sitofp %whole : i32 to f32
            %v = math.sqrt %real : f32
            scf.reduce(%v : f32) {
            ^bb0(%a: f32, %b: f32):
              %s = arith.addf %a, %b : f32
              scf.reduce.return %s : f32
            }
          }
          return %r : f32
        }\
        """;
    List<Object> alone =
        Jit.compile(Context.create().useThreads(1).parse(text)).function("sum").call(1_000_000);
    assertThat((float) alone.getFirst()).isBetween(6.666e8f, 6.667e8f);
    assertThat(
            Jit.compile(Context.create().useThreads(3).parse(text)).function("sum").call(1_000_000))
        .isEqualTo(alone);
  }

  @Test
  void callsFromJavaAreChecked() {
    Program program =
        Programs.compile(
            "func.func @f(%a: i8, %b: i1, %c: f16) -> (f16, i1, i8) { return %c, %b, %a : f16, i1, i8 }");
    assertThat(program.function("f").call(255, true, 0.5)).containsExactly(0.5, true, -1);
    assertThatThrownBy(() -> program.function("f").call(256, true, 0.5))
        .hasMessageContaining("not a value of type i8");
    assertThatThrownBy(() -> program.function("f").call(1))
        .hasMessageContaining("takes 3 arguments");
    assertThatThrownBy(() -> program.function("g")).hasMessageContaining("no function @g");
  }
}
