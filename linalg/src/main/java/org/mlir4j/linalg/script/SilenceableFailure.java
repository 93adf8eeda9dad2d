package org.mlir4j.linalg.script;

import org.mlir4j.ir.MlirException;

/**
 * A step of a script did not apply, and left the payload valid. A sequence with {@code
 * failures(suppress)} goes on after it.
 */
public final class SilenceableFailure extends RuntimeException {
  private static final long serialVersionUID = 1;
  private final MlirException error;

  /** A failure that becomes this error if nothing suppresses it. */
  public SilenceableFailure(MlirException error) {
    super(null, error, false, false);
    this.error = error;
  }

  /** What to report if nothing suppresses it. */
  public MlirException error() {
    return error;
  }
}
