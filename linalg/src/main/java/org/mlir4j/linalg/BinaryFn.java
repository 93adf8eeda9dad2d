package org.mlir4j.linalg;

import org.mlir4j.schema.Enumeration;

/** A function of two numbers of one type. */
@Enumeration(attribute = "linalg.binary_fn", width = 32)
public enum BinaryFn {
  ADD,
  SUB,
  MUL,
  DIV,
  DIV_UNSIGNED,
  MAX_SIGNED,
  MIN_SIGNED,
  MAX_UNSIGNED,
  MIN_UNSIGNED,
  POWF
}
