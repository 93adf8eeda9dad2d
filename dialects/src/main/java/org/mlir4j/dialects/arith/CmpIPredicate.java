package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Enumeration;

/** A comparison of integers: equality, or signed or unsigned order. */
@Enumeration
public enum CmpIPredicate {
  EQ,
  NE,
  SLT,
  SLE,
  SGT,
  SGE,
  ULT,
  ULE,
  UGT,
  UGE;

  /** Whether the comparison is true of the two. */
  public boolean holds(WideInt a, WideInt b) {
    return holdsForOrder(isSigned() ? a.compareSigned(b) : a.compareUnsigned(b));
  }

  /**
   * Whether it is true when the left side is less (negative), equal (zero) or greater (positive).
   */
  public boolean holdsForOrder(int order) {
    return switch (this) {
      case EQ -> order == 0;
      case NE -> order != 0;
      case SLT, ULT -> order < 0;
      case SLE, ULE -> order <= 0;
      case SGT, UGT -> order > 0;
      case SGE, UGE -> order >= 0;
    };
  }

  /** Whether it reads its operands as signed. */
  public boolean isSigned() {
    return this == SLT || this == SLE || this == SGT || this == SGE;
  }

  /** Whether it is {@code eq} or {@code ne}. */
  public boolean isEquality() {
    return this == EQ || this == NE;
  }

  /** The comparison that is true exactly when this one is false. */
  public CmpIPredicate inverse() {
    return switch (this) {
      case EQ -> NE;
      case NE -> EQ;
      case SLT -> SGE;
      case SLE -> SGT;
      case SGT -> SLE;
      case SGE -> SLT;
      case ULT -> UGE;
      case ULE -> UGT;
      case UGT -> ULE;
      case UGE -> ULT;
    };
  }

  /** The comparison that means the same with the operands exchanged. */
  public CmpIPredicate swapped() {
    return switch (this) {
      case EQ, NE -> this;
      case SLT -> SGT;
      case SLE -> SGE;
      case SGT -> SLT;
      case SGE -> SLE;
      case ULT -> UGT;
      case ULE -> UGE;
      case UGT -> ULT;
      case UGE -> ULE;
    };
  }

  /** The same order on unsigned operands. */
  public CmpIPredicate unsigned() {
    return switch (this) {
      case SLT -> ULT;
      case SLE -> ULE;
      case SGT -> UGT;
      case SGE -> UGE;
      default -> this;
    };
  }
}
