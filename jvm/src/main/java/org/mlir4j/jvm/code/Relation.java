package org.mlir4j.jvm.code;

import java.lang.classfile.Opcode;

/** How two numbers compare. */
public enum Relation {
  EQUAL(Opcode.IFEQ, Opcode.IF_ICMPEQ),
  NOT_EQUAL(Opcode.IFNE, Opcode.IF_ICMPNE),
  LESS(Opcode.IFLT, Opcode.IF_ICMPLT),
  AT_LEAST(Opcode.IFGE, Opcode.IF_ICMPGE),
  GREATER(Opcode.IFGT, Opcode.IF_ICMPGT),
  AT_MOST(Opcode.IFLE, Opcode.IF_ICMPLE);

  private final Opcode withZero;
  private final Opcode ofInts;

  Relation(Opcode withZero, Opcode ofInts) {
    this.withZero = withZero;
    this.ofInts = ofInts;
  }

  private Relation opposite() {
    return switch (this) {
      case EQUAL -> NOT_EQUAL;
      case NOT_EQUAL -> EQUAL;
      case LESS -> AT_LEAST;
      case AT_LEAST -> LESS;
      case GREATER -> AT_MOST;
      case AT_MOST -> GREATER;
    };
  }

  /**
   * The comparison of two primitives of one type, as in Java: with a NaN only {@link #NOT_EQUAL}
   * holds.
   */
  public Condition of(Expr a, Expr b) {
    return (code, when, target) -> {
      Relation tested = when ? this : opposite();
      boolean nanIsGreater = this == LESS || this == AT_MOST;
      a.push(code);
      if (a.type() == int.class && Literal.is(b, 0)) {
        code.out().branch(tested.withZero, target);
        return;
      }
      b.push(code);
      switch (a.kind()) {
        case LONG -> code.out().lcmp();
        case FLOAT -> {
          if (nanIsGreater) {
            code.out().fcmpg();
          } else {
            code.out().fcmpl();
          }
        }
        case DOUBLE -> {
          if (nanIsGreater) {
            code.out().dcmpg();
          } else {
            code.out().dcmpl();
          }
        }
        default -> {}
      }
      code.out().branch(a.type() == int.class ? tested.ofInts : tested.withZero, target);
    };
  }
}
