package org.mlir4j.linalg;

import org.mlir4j.schema.Enumeration;

/** What an {@link ElementwiseOp} computes: any unary, binary or ternary function. */
@Enumeration(attribute = "linalg.elementwise_kind", width = 32)
public enum ElementwiseKind {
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
  ERF,
  ADD,
  SUB,
  MUL,
  DIV,
  DIV_UNSIGNED,
  MAX_SIGNED,
  MIN_SIGNED,
  MAX_UNSIGNED,
  MIN_UNSIGNED,
  POWF,
  SELECT;

  /** How many inputs the function takes. */
  public int arity() {
    return compareTo(ADD) < 0 ? 1 : this == SELECT ? 3 : 2;
  }
}
