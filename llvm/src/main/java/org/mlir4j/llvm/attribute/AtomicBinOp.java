package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** What {@code atomicrmw} does with the value in memory. */
@Enumeration
public enum AtomicBinOp {
  XCHG,
  ADD,
  SUB,
  @Case(keyword = "_and")
  AND,
  NAND,
  @Case(keyword = "_or")
  OR,
  @Case(keyword = "_xor")
  XOR,
  MAX,
  MIN,
  UMAX,
  UMIN,
  FADD,
  FSUB,
  FMAX,
  FMIN,
  UINC_WRAP,
  UDEC_WRAP,
  USUB_COND,
  USUB_SAT,
  FMAXIMUM,
  FMINIMUM;

  /** Whether it works on floats. */
  public boolean isFloat() {
    return name().startsWith("F");
  }

  /** How it is written. */
  public String keyword() {
    return AtomicBinOpCases.DEFINITION.keyword(this);
  }
}
