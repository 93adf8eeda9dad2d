package org.mlir4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class UserDialectsTest {
  private static final String FARM = "../ods/src/test/resources/org/mlir4j/ods/Farm.td";
  private static final String PROGRAM =
      """
      func.func @f(%p: !farm.pen<f32, 2>, %b: i8, %v: vector<4xf32>, %m: !farm.map<4 x [a]>) {
        farm.feed %p with %b in <spring> 7 : <f32, 2>
        farm.weigh %v : vector<4xf32>
        "farm.name"(%b) <{text = "a"}> : (i8) -> ()
        return
      }
      """;
  @TempDir Path folder;

  private Outcome generate(String... more) {
    return Outcome.of(
        "",
        Stream.concat(
                Stream.of("tblgen", "--gen-java", "--package=farm", "-o", folder.toString(), FARM),
                Stream.of(more))
            .toArray(String[]::new));
  }

  @Test
  void generatedJavaBehavesAsItsTableGen() throws IOException {
    assertThat(generate().status()).isZero();
    String classes = folder.resolve("classes").toString();
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-processor",
                "org.mlir4j.processor.DialectProcessor",
                "-d",
                classes,
                "-cp",
                Outcome.of("", "config", "--class-path").out().strip()));
    try (Stream<Path> files = Files.list(folder.resolve("farm"))) {
      files.forEach(file -> arguments.add(file.toString()));
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    assertThat(Outcome.of(PROGRAM, "opt", "--load-dialect=" + classes).out())
        .contains("in <spring> 7");
    for (String program :
        List.of(
            PROGRAM,
            PROGRAM.replace("> 7", "> 1"),
            PROGRAM.replace("4xf32", "4xi8"),
            PROGRAM.replace("4xf32", "2x2xf32"))) {
      for (String flag : List.of("--canonicalize", "--mlir-print-op-generic")) {
        Outcome loaded = Outcome.of(program, "opt", flag, "--load-dialect=" + FARM);
        Outcome compiled = Outcome.of(program, "opt", flag, "--load-dialect=" + classes);
        assertThat(compiled.status())
            .isEqualTo(loaded.status())
            .isEqualTo(program.equals(PROGRAM) ? 0 : 1);
        assertThat(compiled.out()).isEqualTo(loaded.out());
        assertThat(loaded.err()).containsOnlyOnce("custom<Tag>").endsWith(compiled.err());
      }
    }
  }

  @Test
  void keepsEditedFiles() throws IOException {
    generate();
    assertThat(generate().status()).isZero();
    Path edited = Files.writeString(folder.resolve("farm/FeedOp.java"), "mine");
    assertThat(generate().err()).contains("nothing was written", "FeedOp.java");
    assertThat(edited).hasContent("mine");
    assertThat(generate("--overwrite").status()).isZero();
    assertThat(edited).content().contains("class FeedOp");
  }

  @Test
  void refusesWhatHoldsNoDialect() {
    assertThat(Outcome.of("", "opt", "--load-dialect=" + folder).err())
        .contains("there are no dialects or passes");
    assertThat(Outcome.of("", "opt", "--load-dialect=absent.jar").err())
        .contains("there is no such file");
  }
}
