package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Enumeration;

/** The promise that an op does not wrap as a signed, or as an unsigned, operation. */
@Enumeration(width = 32, flags = true)
public enum Overflow {
  NSW,
  NUW;
}
