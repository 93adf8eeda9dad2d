package org.mlir4j.pdl.pdll.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.SourceFile;

/** The bytes from one offset of a source up to another. */
public record Span(Context context, SourceFile source, int start, int end) {
  /** Where it starts. */
  public FileLocation location() {
    return FileLocation.at(context, source, start);
  }

  /** What it covers. */
  public String text() {
    return new String(source.bytes(), start, end - start, UTF_8);
  }

  /** An error here, to be thrown. */
  public MlirException error(String format, @Nullable Object... arguments) {
    return MlirException.at(location(), format, arguments);
  }
}
