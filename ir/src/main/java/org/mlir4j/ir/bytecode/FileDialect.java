package org.mlir4j.ir.bytecode;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.Dialect;

/** A dialect that a file names, and the version of it that wrote the file. */
record FileDialect(String name, DialectEncoding encoding, int version) {
  static DialectEncoding encodingOf(Context context, String name) {
    Dialect dialect = context.catalog().dialect(name);
    return dialect == null ? DialectEncoding.NONE : dialect.encoding();
  }

  boolean isOld() {
    return version < encoding.version();
  }
}
