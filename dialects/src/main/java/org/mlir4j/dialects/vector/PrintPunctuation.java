package org.mlir4j.dialects.vector;

import org.mlir4j.schema.Enumeration;

/** What a {@link PrintOp} writes after its value. */
@Enumeration(attribute = "vector.punctuation", width = 32)
public enum PrintPunctuation {
  NO_PUNCTUATION,
  NEWLINE,
  COMMA,
  OPEN,
  CLOSE
}
