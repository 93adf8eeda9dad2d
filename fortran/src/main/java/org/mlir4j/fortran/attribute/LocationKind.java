package org.mlir4j.fortran.attribute;

import org.mlir4j.schema.Enumeration;

/** Whether a location is that of a statement, or of the line that includes its file. */
@Enumeration(attribute = "fir.loc_kind", width = 32, brackets = false)
public enum LocationKind {
  BASE,
  INCLUSION
}
