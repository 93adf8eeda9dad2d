package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.schema.Enumeration;

/** How a reduction combines two values. */
@Enumeration(attribute = "acc.reduction_operator", width = 32)
public enum ReductionOperator {
  NONE,
  ADD,
  MUL,
  MAX,
  MIN,
  IAND,
  IOR,
  XOR,
  EQV,
  NEQV,
  LAND,
  LOR
}
