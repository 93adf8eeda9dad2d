package org.mlir4j.runtime;

/** The program called C's {@code exit}. The JVM goes on. */
public final class ProgramExit extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  ProgramExit(int status) {
    super("the program exited with status " + status, null, false, false);
    this.status = status;
  }

  /** What was passed to {@code exit}. */
  public int status() {
    return status;
  }
}
