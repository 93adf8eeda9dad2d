package org.mlir4j.dialects.scf;

/** An attribute in the mapping of a {@link ForallOp}, which says who runs one of its dimensions. */
public interface DeviceMapping {
  /** A further attribute there, which says which processors take part. */
  interface Mask {}
}
