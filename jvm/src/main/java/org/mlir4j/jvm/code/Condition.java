package org.mlir4j.jvm.code;

import java.lang.classfile.Label;

/** A test that can be branched on directly. As a value it is an {@code i1}: 0, or -1 for true. */
public interface Condition extends Expr {
  /** Jumps if the test comes out as {@code when}, and otherwise falls through. */
  void jump(Code code, boolean when, Label target);

  /** The test that an int is not zero. */
  static Condition of(Expr value) {
    return value instanceof Condition condition
        ? condition
        : Relation.NOT_EQUAL.of(value, Literal.ZERO);
  }

  default Condition not() {
    return (code, when, target) -> jump(code, !when, target);
  }

  default Condition or(Condition other) {
    return (code, when, target) -> {
      Label holds = when ? target : code.label();
      jump(code, true, holds);
      other.jump(code, when, target);
      if (!when) {
        code.place(holds);
      }
    };
  }

  default Condition and(Condition other) {
    return not().or(other.not()).not();
  }

  /** One of two values of the same type. */
  default Expr choose(Expr ifTrue, Expr ifFalse) {
    return Expr.of(
        ifTrue.type(),
        code -> code.branch(this, () -> ifTrue.push(code), () -> ifFalse.push(code)));
  }

  @Override
  default Class<?> type() {
    return int.class;
  }

  @Override
  default void push(Code code) {
    choose(Literal.of(-1), Literal.ZERO).push(code);
  }
}
