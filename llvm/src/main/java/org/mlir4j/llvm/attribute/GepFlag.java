package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** What an address computation promises. {@code INBOUNDS} stands for the two flags after it. */
@Enumeration(width = 32, flags = true, separator = "|")
public enum GepFlag {
  @Case(value = 3)
  INBOUNDS,
  @Case(value = 1)
  INBOUNDS_FLAG,
  @Case(value = 2)
  NUSW,
  @Case(value = 4)
  NUW;
}
