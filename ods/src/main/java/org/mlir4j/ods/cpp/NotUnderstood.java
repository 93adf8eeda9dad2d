package org.mlir4j.ods.cpp;

/** A piece of C++ whose meaning is not known. The message names it. */
public final class NotUnderstood extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Names the piece. */
  public NotUnderstood(String name) {
    super(name, null, false, false);
  }

  /** The piece's name. */
  public String piece() {
    return String.valueOf(getMessage());
  }
}
