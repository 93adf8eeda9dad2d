package org.mlir4j.ir.text;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;

/** Reads and prints with no dialect but the builtin one. */
final class Texts {
  private Texts() {}

  static Context context() {
    return Context.create().allowUnregistered(true);
  }

  static String print(Operation op, PrintOptions options) {
    return new FilePrinter(options).print(op).toString();
  }

  static String reprint(String text) {
    return context().parse(text).toString();
  }

  static Diagnostic failure(String text) {
    return org.junit.jupiter.api.Assertions.assertThrows(
            MlirException.class, () -> context().parse(text))
        .diagnostic();
  }
}
