package org.mlir4j.schema.format;

/** A fault in a definition's assembly format or type rules. */
public final class FormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  FormatException(String message) {
    super(message);
  }
}
