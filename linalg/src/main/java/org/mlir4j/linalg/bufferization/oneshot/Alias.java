package org.mlir4j.linalg.bufferization.oneshot;

import org.mlir4j.ir.Value;

/** A value that may lie in the buffer of an operand. */
public record Alias(Value value, Kind kind) {
  /** How the two buffers are related. */
  public enum Kind {
    /** They have the same elements. */
    SAME,
    /** They have the same elements, unless another operand is chosen. */
    CHOICE,
    /** They may have elements in common. */
    OVERLAP
  }

  /** The value has all of the buffer. */
  public static Alias same(Value value) {
    return new Alias(value, Kind.SAME);
  }

  /** The value has all of this operand's buffer, or all of another's. */
  public static Alias choice(Value value) {
    return new Alias(value, Kind.CHOICE);
  }

  /** The value may have any part of the buffer. */
  public static Alias overlap(Value value) {
    return new Alias(value, Kind.OVERLAP);
  }
}
