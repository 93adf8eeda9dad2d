package org.mlir4j.jvm.value;

/** What holds the elements of a memref. */
public enum Backing {
  /** An array of the element type. */
  TYPED,
  /** An array of bytes, which views may read as any type. */
  BYTES,
  /** Native memory, which has an address. */
  NATIVE;

  /** Whether cells are bytes. */
  public boolean isRaw() {
    return this != TYPED;
  }
}
