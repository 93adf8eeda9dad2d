package org.mlir4j.fortran.attribute;

import org.mlir4j.schema.Enumeration;

/** How the iterations of a loop combine their values of a variable. */
@Enumeration(attribute = "fir.reduce_attr", width = 32)
public enum Reduction {
  ADD,
  MULTIPLY,
  AND,
  OR,
  EQV,
  NEQV,
  MAX,
  MIN,
  IAND,
  IOR,
  IEOR
}
