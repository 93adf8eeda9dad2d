package com.example.toy;

import org.mlir4j.schema.Enumeration;

/** What {@link BinaryOp} does to two numbers. */
@Enumeration
public enum Operator {
  ADD,
  SUB,
  MUL,
  DIV,
  MAX
}
