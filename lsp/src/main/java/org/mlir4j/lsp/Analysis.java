package org.mlir4j.lsp;

import java.util.List;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.TextEdit;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.location.FileLocation;

/** What is known of one version of a document. Offsets count bytes. */
interface Analysis {
  /** One place in the document where a name stands. */
  record Occurrence(int start, int end, boolean isDefinition) {}

  Text text();

  List<Diagnostic> problems();

  /** The name at an offset. */
  @Nullable Occurrence nameAt(int offset);

  /** Where the name at an offset is defined, which may be in another file. */
  @Nullable FileLocation definition(int offset);

  /** All places in the document that name the same thing as the name at an offset. */
  List<Occurrence> occurrences(int offset);

  /**
   * The edits that give the name at an offset another spelling.
   *
   * @throws MlirException if that would change what the document means
   */
  List<TextEdit> rename(int offset, String newName);

  @Nullable Hover hover(int offset);

  Choices complete(int offset);

  List<DocumentSymbol> outline();
}
