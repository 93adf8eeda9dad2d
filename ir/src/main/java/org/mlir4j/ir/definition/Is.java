package org.mlir4j.ir.definition;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;

/** Common type constraints, as in {@code @Operand(Is.FloatLike.class)}. */
public final class Is {
  private Is() {}

  /** {@code index}. */
  public static final class Index extends TypeConstraint.Exact {
    public Index() {
      super("index");
    }

    @Override
    public Type type(Context context) {
      return context.index();
    }
  }

  /** {@code i1}. */
  public static final class I1 extends TypeConstraint.Exact {
    public I1() {
      super("i1");
    }

    @Override
    public Type type(Context context) {
      return context.i1();
    }
  }

  /** {@code i32}. */
  public static final class I32 extends TypeConstraint.Exact {
    public I32() {
      super("i32");
    }

    @Override
    public Type type(Context context) {
      return context.i32();
    }
  }

  /** {@code i64}. */
  public static final class I64 extends TypeConstraint.Exact {
    public I64() {
      super("i64");
    }

    @Override
    public Type type(Context context) {
      return context.i64();
    }
  }

  /** A signless integer. */
  public static final class SignlessInteger extends TypeConstraint {
    public SignlessInteger() {
      super("a signless integer");
    }

    @Override
    public boolean accepts(Type type) {
      return type.isSignlessInteger();
    }
  }

  /** A signless integer or index. */
  public static final class SignlessIntegerOrIndex extends TypeConstraint {
    public SignlessIntegerOrIndex() {
      super("a signless integer or index");
    }

    @Override
    public boolean accepts(Type type) {
      return type.isSignlessInteger() || type instanceof IndexType;
    }
  }

  /** An integer or index. */
  public static final class IntegerOrIndex extends TypeConstraint {
    public IntegerOrIndex() {
      super("an integer or index");
    }

    @Override
    public boolean accepts(Type type) {
      return type.isIntegerOrIndex();
    }
  }

  /** {@code i1}, or a vector or tensor of that. */
  public static final class BoolLike extends TypeConstraint.Like {
    public BoolLike() {
      super("i1");
    }

    @Override
    protected boolean acceptsElement(Type element) {
      return element.isSignlessInteger(1);
    }
  }

  /** A signless integer or index, or a vector or tensor of that. */
  public static final class SignlessIntegerLike extends TypeConstraint.Like {
    public SignlessIntegerLike() {
      super("a signless integer or index");
    }

    @Override
    protected boolean acceptsElement(Type element) {
      return element.isSignlessInteger() || element instanceof IndexType;
    }
  }

  /** A signless integer, or a vector or tensor of that. */
  public static final class FixedWidthIntegerLike extends TypeConstraint.Like {
    public FixedWidthIntegerLike() {
      super("a signless integer");
    }

    @Override
    protected boolean acceptsElement(Type element) {
      return element.isSignlessInteger();
    }
  }

  /** A float, or a vector or tensor of that. */
  public static final class FloatLike extends TypeConstraint.Like {
    public FloatLike() {
      super("a float");
    }

    @Override
    protected boolean acceptsElement(Type element) {
      return element instanceof FloatType;
    }
  }
}
