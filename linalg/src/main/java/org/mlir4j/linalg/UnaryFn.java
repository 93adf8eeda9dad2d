package org.mlir4j.linalg;

import org.mlir4j.schema.Enumeration;

/** A function of one float. */
@Enumeration(attribute = "linalg.unary_fn", width = 32)
public enum UnaryFn {
  EXP,
  LOG,
  ABS,
  CEIL,
  FLOOR,
  NEGF,
  RECIPROCAL,
  ROUND,
  SQRT,
  RSQRT,
  SQUARE,
  TANH,
  ERF
}
