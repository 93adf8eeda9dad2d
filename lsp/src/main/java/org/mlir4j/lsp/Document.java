package org.mlir4j.lsp;

import java.net.URI;
import java.nio.file.Path;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.TextDocumentItem;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.SourceFile;

/** A file that the editor has open. */
final class Document {
  /** A text, and the editor's number for it. */
  record Version(Text text, int number) {}

  final String uri;
  final boolean isPdll;
  volatile Version current;
  volatile boolean closed;

  /** The last analysis of all of the document, which may be of an earlier text. */
  volatile @Nullable Analysis known;

  Document(TextDocumentItem item) {
    uri = item.getUri();
    isPdll = uri.endsWith(".pdll") || item.getLanguageId().equals("pdll");
    current =
        new Version(new Text(SourceFile.of(fileName(uri), item.getText())), item.getVersion());
  }

  private static String fileName(String uri) {
    try {
      return uri.startsWith("file:") ? Path.of(URI.create(uri)).toString() : uri;
    } catch (IllegalArgumentException _) {
      return uri;
    }
  }

  /** The token at a place in a text of this document, or in a file that the text includes. */
  @Nullable Location locate(Text text, @Nullable FileLocation place) {
    SourceFile source = place == null ? null : place.source();
    if (place == null || source == null) {
      return null;
    }
    return source.name().equals(text.source().name())
        ? new Location(uri, text.token(Math.min(place.offset(), text.bytes().length)))
        : new Location(
            Path.of(source.name()).toAbsolutePath().normalize().toUri().toString(),
            new Text(source).token(place.offset()));
  }
}
