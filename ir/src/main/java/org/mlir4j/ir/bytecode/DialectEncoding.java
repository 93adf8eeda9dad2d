package org.mlir4j.ir.bytecode;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;

/**
 * How a dialect's types and attributes are kept in bytecode, and how its older files are brought up
 * to date. A dialect gives one by {@link Dialect#encoding}. What it does not encode is kept as
 * text.
 */
public interface DialectEncoding {
  /** Text for everything, and no version. */
  DialectEncoding NONE = new DialectEncoding() {};

  /**
   * Writes a type or an attribute of the dialect, usually after a number for its kind. Returns
   * false to have it kept as text.
   */
  default boolean write(Uniqued value, Encoder out) {
    return false;
  }

  /** Reads an attribute that {@link #write} wrote. */
  default Attribute readAttribute(Decoder in) {
    throw MlirException.of("an attribute is in an encoding that its dialect does not have here");
  }

  /** Reads a type that {@link #write} wrote. */
  default Type readType(Decoder in) {
    throw MlirException.of("a type is in an encoding that its dialect does not have here");
  }

  /** The version that files record, or 0 for none. A file with a higher one is refused. */
  default int version() {
    return 0;
  }

  /**
   * Reads the properties of an op in a file of an older {@link #version}, if its definition has
   * changed since. Returns false, having read nothing, if it has not.
   */
  default boolean readOldProperties(OpState state, Decoder in) {
    return false;
  }

  /**
   * Rewrites what was read from a file of an older version, before it is verified. It may hold ops
   * that the dialect no longer has.
   */
  default void upgrade(Operation root, int fromVersion) {}
}
