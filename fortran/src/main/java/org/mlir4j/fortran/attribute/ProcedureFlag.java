package org.mlir4j.fortran.attribute;

import org.mlir4j.schema.Enumeration;

/** An attribute of a Fortran procedure. */
@Enumeration(attribute = "fir.proc_attrs", width = 32, flags = true)
public enum ProcedureFlag {
  ELEMENTAL,
  PURE,
  NON_RECURSIVE,
  SIMPLE,
  BIND_C
}
