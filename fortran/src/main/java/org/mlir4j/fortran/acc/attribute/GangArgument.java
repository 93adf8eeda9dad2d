package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.schema.Enumeration;

/** What a value in a {@code gang} clause gives. */
@Enumeration(width = 32, specified = true)
public enum GangArgument {
  NUM,
  DIM,
  STATIC
}
