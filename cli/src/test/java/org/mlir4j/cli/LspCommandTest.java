package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class LspCommandTest {
  private static String frame(String members) {
    String body = ("{'jsonrpc':'2.0'," + members + "}").replace('\'', '"');
    return "Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body;
  }

  @TempDir Path folder;

  @Test
  void loadsTableGenThatTheEditorNames() throws Exception {
    assertCompletesWith(Path.of("../ods/src/test/resources/org/mlir4j/ods/Farm.td"));
  }

  @Test
  void loadsIrdlThatTheEditorNames() throws Exception {
    assertCompletesWith(
        Files.writeString(
            folder.resolve("farm.mlir"), "irdl.dialect @farm {\n  irdl.operation @weigh {}\n}\n"));
  }

  private static void assertCompletesWith(Path dialect) throws Exception {
    PipedOutputStream editor = new PipedOutputStream();
    PipedInputStream in = new PipedInputStream(editor, 1 << 16);
    PipedOutputStream out = new PipedOutputStream();
    java.util.Scanner answers = new java.util.Scanner(new PipedInputStream(out, 1 << 16), UTF_8);
    CompletableFuture<Integer> status =
        CompletableFuture.supplyAsync(
            () -> Main.run(List.of("lsp"), new Console(in, out, new ByteArrayOutputStream())));
    editor.write(
        (frame(
                    "'id':1,'method':'initialize','params':{'capabilities':{},'initializationOptions':{'dialects':['"
                        + dialect
                        + "']}}")
                + frame(
                    "'method':'textDocument/didOpen','params':{'textDocument':{'uri':'a:a','languageId':'mlir','version':1,'text':'farm.we'}}")
                + frame(
                    "'id':2,'method':'textDocument/completion','params':{'textDocument':{'uri':'a:a'},'position':{'line':0,'character':7}}")
                + frame("'id':3,'method':'shutdown'"))
            .getBytes(UTF_8));
    editor.flush();
    assertThat(answers.findWithinHorizon("\"label\":\"farm.weigh\"|\"id\":3", 0))
        .contains("farm.weigh");
    editor.write(frame("'method':'exit'").getBytes(UTF_8));
    editor.close();
    assertThat(status.join()).isZero();
  }

  @Test
  void takesTheFlagsThatEditorsAdd() {
    assertThat(Outcome.of("", "lsp", "--stdio", "--pdll-compilation-database=missing.yml").err())
        .isEmpty();
  }

  @Test
  void endsWhenTheEditorIsGone() {
    assertThat(Outcome.of("", "lsp")).isEqualTo(new Outcome(1, "", ""));
    Outcome.of("", "lsp", "a.mlir").assertRefused("takes no file");
  }
}
