package org.mlir4j.ods.tablegen;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.SourceFile;

/** A position in a TableGen file. */
record Place(Context context, SourceFile source, int offset) {
  FileLocation location() {
    return FileLocation.at(context, source, offset);
  }

  MlirException error(String format, @Nullable Object... arguments) {
    return MlirException.at(location(), format, arguments);
  }
}
