package org.mlir4j.dialects.arith;

import org.mlir4j.schema.Enumeration;

/** What a float op may assume of its operands, or neglect in its result. */
@Enumeration(attribute = "arith.fastmath", width = 32, flags = true, all = "fast", separator = ",")
public enum FastMath {
  REASSOC,
  NNAN,
  NINF,
  NSZ,
  ARCP,
  CONTRACT,
  AFN;

  /** The default of a property that holds these flags. */
  public static final String NONE = "#arith.fastmath<none>";
}
