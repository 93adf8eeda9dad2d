package org.mlir4j.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.location.SourceFile;

final class PdllServerTest {
  private static final String PATTERNS =
      """
      #include "shared.pdll"
      Pattern First {
        let x: Value;
        let root = op<arith.addi>(x, Zero());
        replace root with x;
      }
      Pattern Second {
        let root = op<arith.muli>(x: Value, Zero());
        erase root;
      }
      """;

  @AutoClose private final Editor editor = new Editor();
  @TempDir Path folder;

  PdllServerTest() throws IOException {}

  @BeforeEach
  void open() throws IOException {
    Files.writeString(
        folder.resolve("shared.pdll"), "\nConstraint Zero() => op<arith.constant>;\n");
    editor.file = new TextDocumentIdentifier(folder.resolve("a b.pdll").toUri().toString());
    editor.open(PATTERNS);
  }

  @Test
  void followsNames() throws Exception {
    assertThat(editor.problems()).isEmpty();
    assertThat(editor.definition("with |x")).containsExactly("3:x");
    assertThat(editor.references("let |x")).containsExactly("4:x", "5:x");
    assertThat(editor.hover("replace r|oot")).contains("root: Op<arith.addi>");
    assertThat(editor.hover("arith.|muli")).contains("lhs");
    assertThat(editor.outline())
        .extracting(DocumentSymbol::getName)
        .containsExactly("First", "Second");
    Location included =
        editor
            .documents
            .definition(new DefinitionParams(editor.file, editor.at("Z|ero")))
            .join()
            .getLeft()
            .getFirst();
    assertThat(included.getUri()).endsWith("/shared.pdll");
    assertThat(included.getRange().getStart().getLine()).isEqualTo(1);
  }

  @Test
  void renamesWhatTheFileDefines() {
    assertThat(editor.rename("erase |root", "product"))
        .isEqualTo(
            PATTERNS
                .replace("erase root", "erase product")
                .replace("root = op<arith.muli", "product = op<arith.muli"));
    assertThatThrownBy(() -> editor.rename("erase |root", "x")).hasMessageContaining("taken");
    assertThatThrownBy(() -> editor.rename("Z|ero", "Nought"))
        .hasMessageContaining("this file defines");
  }

  @Test
  void goesOnAfterErrors() throws Exception {
    editor.edit("replace root with x;", "replace root with ");
    editor.edit("erase root", "erase toor");
    assertThat(editor.diagnostics())
        .hasSize(2)
        .last()
        .satisfies(problem -> assertThat(editor.show(problem.getRange())).isEqualTo("9:toor"));
    assertThat(editor.complete("root with |")).contains("x", "root", "Zero");
    assertThat(editor.complete("op<arith.mul|i")).contains("arith.muli", "arith.mulf");
  }

  @Test
  void showsAnErrorOfAnIncludedFileAtTheInclude() throws Exception {
    editor.problems();
    Files.writeString(
        folder.resolve("shared.pdll"), "Constraint Zero() => op<arith.constant>;\nPattern {");
    editor.documents.didSave(new DidSaveTextDocumentParams(editor.file));
    assertThat(
            editor
                .diagnostics()
                .getFirst()
                .getRelatedInformation()
                .getFirst()
                .getLocation()
                .getUri())
        .endsWith("/shared.pdll");
  }

  @Test
  void survivesAnyCut() {
    Context context = Context.create().allowUnregistered(true);
    for (int end = 0; end < PATTERNS.length(); end++) {
      Text text =
          new Text(SourceFile.of(folder.resolve("a.pdll").toString(), PATTERNS.substring(0, end)));
      assertThat(new PdllAnalysis(context, text, List.of()).problems()).hasSizeLessThan(2);
    }
  }
}
