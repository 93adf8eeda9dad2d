package org.mlir4j.linalg;

import org.mlir4j.schema.Enumeration;

/** A function of three scalars. */
@Enumeration(attribute = "linalg.ternary_fn", width = 32)
public enum TernaryFn {
  SELECT
}
