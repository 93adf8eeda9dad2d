package org.mlir4j.ir.text;

import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.DistinctAttr;

/**
 * A place in a draft for a value whose text depends on the whole file: one that may get an alias, a
 * distinct attribute, or a resource.
 */
record Gap(Uniqued value, Printer.Form form, Call call) implements Output.Piece {
  /** What a use asks of the file. */
  enum Call {
    /** An alias is used only if another place calls for it. */
    NONE,
    /** An alias, which may be defined after the ops. */
    DEFERRABLE,
    ALIAS
  }

  static boolean isFor(Uniqued value) {
    return value.alias() != null
        || value instanceof DistinctAttr
        || value instanceof DenseResourceAttr;
  }
}
