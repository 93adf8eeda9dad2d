package org.mlir4j.fortran.attribute;

import org.mlir4j.schema.Enumeration;

/** Whether an iteration's own copy of a variable starts with the variable's value. */
@Enumeration(width = 32)
public enum Locality {
  LOCAL,
  LOCAL_INIT
}
