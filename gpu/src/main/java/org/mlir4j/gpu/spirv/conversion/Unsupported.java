package org.mlir4j.gpu.spirv.conversion;

/** Ends a rule that cannot lower its op, and says why. */
final class Unsupported extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unsupported(String why) {
    super(why, null, false, false);
  }
}
