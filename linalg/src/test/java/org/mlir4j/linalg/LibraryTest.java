package org.mlir4j.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

/** Scripts find named sequences in the files that were preloaded. */
class LibraryTest {
  private static final String MAIN =
      """
      transform.named_sequence @tidy(!transform.any_op {transform.readonly})
      transform.named_sequence @__transform_main(%root: !transform.any_op) {
        transform.include @tidy failures(propagate) (%root) : (!transform.any_op) -> ()
        transform.yield
      }\
      """;
  private static final String TIDY =
      """
      transform.named_sequence @tidy(%root: !transform.any_op {transform.readonly}) {
        transform.apply_dce to %root : !transform.any_op
        transform.yield
      }\
      """;

  @TempDir Path folder;

  private void write(String name, String sequences) throws IOException {
    Files.writeString(
        folder.resolve(name),
        "module attributes {transform.with_named_sequence} {" + sequences + "}");
  }

  private String run(String text) {
    ModuleOp module = Context.create().parse(text);
    Pipeline.empty()
        .add("transform-preload-library", "transform-library-paths={" + folder + "}")
        .add("transform-interpreter", "")
        .run(module);
    return module.toString();
  }

  @Test
  void oneFileDefinesWhatAnotherDeclares() throws IOException {
    write("main.mlir", MAIN);
    write("tidy.mlir", TIDY);
    assertThat(run("func.func @f() { %unused = arith.constant 1 : i32 return }"))
        .contains("@f")
        .doesNotContain("arith.constant", "transform");
  }

  @Test
  void twoDefinitionsAreAnError() throws IOException {
    write("main.mlir", MAIN);
    write("tidy.mlir", TIDY);
    write("again.mlir", TIDY);
    assertThatThrownBy(() -> run("")).hasMessageContaining("two libraries define @tidy");
  }

  @Test
  void aScriptDoesNotRewriteItself() {
    assertThatThrownBy(() ->
            run(
                "module attributes {transform.with_named_sequence} {"
                    + TIDY.replace("@tidy", "@__transform_main")
                    + "}"))
        .hasMessageContaining("holds the script itself");
  }

  @Test
  void sequencesOfTwoFilesCannotIncludeEachOtherForever() throws IOException {
    write(
        "main.mlir",
        MAIN.replace("%root: !transform.any_op", "%root: !transform.any_op {transform.readonly}"));
    write(
        "tidy.mlir",
        MAIN.replace("@tidy", "@next")
            .replace(
                "@__transform_main(%root: !transform.any_op",
                "@tidy(%root: !transform.any_op {transform.readonly}")
            .replace("@next", "@__transform_main"));
    assertThatThrownBy(() -> run("")).hasMessageContaining("sequences nest more than");
  }
}
