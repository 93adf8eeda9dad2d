package org.mlir4j.schema;

/** What an op does to memory. */
public enum Effect {
  READ,
  WRITE,
  ALLOCATE,
  FREE
}
