package org.mlir4j.fortran.attribute;

import org.mlir4j.schema.Enumeration;

/** An attribute of a Fortran variable. */
@Enumeration(attribute = "fir.var_attrs", width = 32, flags = true, none = "None")
public enum VariableFlag {
  ALLOCATABLE,
  ASYNCHRONOUS,
  BIND_C,
  CONTIGUOUS,
  INTENT_IN,
  INTENT_INOUT,
  INTENT_OUT,
  OPTIONAL,
  PARAMETER,
  POINTER,
  TARGET,
  VALUE,
  VOLATILE,
  HOST_ASSOC,
  INTERNAL_ASSOC,
  CRAY_POINTER,
  CRAY_POINTEE
}
