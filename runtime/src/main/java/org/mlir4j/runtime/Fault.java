package org.mlir4j.runtime;

/** A compiled program did something undefined. The stack trace tells which op it was. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** A fault with this cause in words. */
  public Fault(String message) {
    super(message);
  }
}
