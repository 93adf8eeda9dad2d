package org.mlir4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatternsCommandTest {
  private static final String PROGRAM =
      "func.func @f(%a: i32) -> i32 {\n %b = arith.muli %a, %a : i32\n return %b : i32 }";
  private static final String PATTERN =
      "Pattern Square => replace op<arith.muli>(x: Value, x) with op<arith.subi>(x, x);";

  @TempDir Path folder;

  private String flag(String name, String text) throws IOException {
    return "--apply-patterns=" + Files.writeString(folder.resolve(name), text);
  }

  @Test
  void patternsApplyFromPdllAndFromPdl() throws IOException {
    Outcome direct = Outcome.of(PROGRAM, "opt", flag("p.pdll", PATTERN), "--trace-patterns=Square");
    assertThat(direct.out()).contains("arith.constant 0 : i32");
    assertThat(direct.err()).contains("pattern 'Square' on 'arith.muli'");
    assertThat(
            Outcome.of(
                    PROGRAM, "opt", flag("p.mlir", Outcome.of(PATTERN, "pdll", "-x", "mlir").out()))
                .out())
        .isEqualTo(direct.out());
  }

  @Test
  void faultsAreReported() throws IOException {
    Outcome.of("Pattern {", "pdll").assertRefused("<stdin>:1:10");
    Outcome.of(PATTERN, "pdll", "-x", "cpp").assertRefused("-x takes mlir");
    Outcome.of(PROGRAM, "opt", "--apply-patterns=" + folder.resolve("none.pdll"))
        .assertRefused("cannot read");
    Outcome.of(
            PROGRAM,
            "opt",
            flag("p.pdll", "Constraint C(o: Op) [{ return true; }]; Pattern => erase _: C;"))
        .assertRefused("native constraint 'C' is not supplied");
    Outcome.of(PROGRAM, "opt", flag("p.pdll", "Pattern => rewrite op<arith.muli> with {};"))
        .assertRefused("still apply");
  }
}
