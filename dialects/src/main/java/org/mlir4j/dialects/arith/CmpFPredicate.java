package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Enumeration;

/**
 * A comparison of floats. If an operand is a NaN, those that start with O are false and those that
 * start with U are true.
 */
@Enumeration
public enum CmpFPredicate {
  FALSE,
  OEQ,
  OGT,
  OGE,
  OLT,
  OLE,
  ONE,
  ORD,
  UEQ,
  UGT,
  UGE,
  ULT,
  ULE,
  UNE,
  UNO,
  TRUE;

  /** Whether the comparison is true of operands in this order. */
  public boolean holds(WideFloat.Order order) {
    if (order == WideFloat.Order.UNORDERED) {
      return compareTo(UEQ) >= 0;
    }
    CmpIPredicate ordered = onIntegers();
    return ordered == null
        ? this == ORD || this == TRUE
        : ordered.holdsForOrder(
            order == WideFloat.Order.LESS ? -1 : order == WideFloat.Order.EQUAL ? 0 : 1);
  }

  /**
   * The signed comparison that agrees with this one where there is no NaN, or null if the order
   * does not matter.
   */
  public @Nullable CmpIPredicate onIntegers() {
    return switch (this) {
      case OEQ, UEQ -> CmpIPredicate.EQ;
      case ONE, UNE -> CmpIPredicate.NE;
      case OGT, UGT -> CmpIPredicate.SGT;
      case OGE, UGE -> CmpIPredicate.SGE;
      case OLT, ULT -> CmpIPredicate.SLT;
      case OLE, ULE -> CmpIPredicate.SLE;
      case FALSE, ORD, UNO, TRUE -> null;
    };
  }
}
