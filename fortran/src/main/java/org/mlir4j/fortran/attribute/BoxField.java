package org.mlir4j.fortran.attribute;

import org.mlir4j.schema.Enumeration;

/** An address inside a descriptor. */
@Enumeration(width = 32)
public enum BoxField {
  BASE_ADDR,
  DERIVED_TYPE
}
