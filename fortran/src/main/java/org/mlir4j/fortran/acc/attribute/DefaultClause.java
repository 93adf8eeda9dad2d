package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.schema.Enumeration;

/** What holds for a variable that no data clause names. */
@Enumeration(attribute = "acc.defaultvalue", width = 32, brackets = false)
public enum DefaultClause {
  PRESENT,
  NONE
}
