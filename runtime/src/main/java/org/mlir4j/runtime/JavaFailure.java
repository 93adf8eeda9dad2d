package org.mlir4j.runtime;

/**
 * Carries what a Java method threw through the compiled code that called it, so that it is not
 * taken for a fault.
 */
public final class JavaFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private JavaFailure(Throwable thrown) {
    super(null, thrown, false, false);
  }

  /** The carrier of this. */
  public static JavaFailure of(Throwable thrown) {
    return new JavaFailure(thrown);
  }
}
