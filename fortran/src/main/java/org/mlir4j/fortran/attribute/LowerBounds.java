package org.mlir4j.fortran.attribute;

import org.mlir4j.schema.Enumeration;

/** What becomes of the lower bounds when a descriptor is copied. */
@Enumeration(width = 32)
public enum LowerBounds {
  PRESERVE,
  ONES,
  ZEROES
}
