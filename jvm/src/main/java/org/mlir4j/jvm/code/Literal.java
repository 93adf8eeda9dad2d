package org.mlir4j.jvm.code;

import java.lang.constant.ConstantDesc;

/** A primitive constant. */
public record Literal(Class<?> type, Number value) implements Expr {
  public static final Literal ZERO = of(0);
  public static final Literal ONE = of(1);

  public static Literal of(int value) {
    return new Literal(int.class, value);
  }

  public static Literal of(long value) {
    return new Literal(long.class, value);
  }

  /** An integer as any primitive type that can be on the stack. */
  public static Literal of(Class<?> type, long value) {
    if (type == int.class) {
      return of((int) value);
    }
    if (type == long.class) {
      return of(value);
    }
    return type == float.class
        ? new Literal(type, (float) value)
        : new Literal(type, (double) value);
  }

  /** Whether an expression is known to be this integer. */
  public static boolean is(Expr expr, long value) {
    return expr instanceof Literal literal
        && literal.isInteger()
        && literal.value.longValue() == value;
  }

  boolean isInteger() {
    return type == int.class || type == long.class;
  }

  @Override
  public void push(Code code) {
    code.out().loadConstant((ConstantDesc) value);
  }

  @Override
  public Expr cast(Class<?> target) {
    return isInteger() ? of(target, value.longValue()) : Expr.super.cast(target);
  }
}
