package org.mlir4j.fortran.attribute;

import org.mlir4j.schema.Enumeration;

/** What a directive says about inlining a call. */
@Enumeration(attribute = "fir.inline_attrs", width = 32, flags = true)
public enum InlineFlag {
  NO_INLINE,
  ALWAYS_INLINE,
  INLINE_HINT
}
