package org.mlir4j.llvm.type;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;

/** The type constraints of the llvm dialect, as in {@code @Operand(Takes.Floats.class)}. */
public final class Takes {
  private Takes() {}

  private static Type lane(Type type) {
    return type instanceof VectorType vector && vector.rank() == 1 ? vector.elementType() : type;
  }

  /** A type that LLVM has. */
  public static final class Compatible extends TypeConstraint {
    public Compatible() {
      super("a type that LLVM has");
    }

    @Override
    public boolean accepts(Type type) {
      return LlvmType.isCompatibleKind(type);
    }
  }

  /** A type that LLVM has, other than void or a function. */
  public static final class Data extends TypeConstraint {
    public Data() {
      super("a type that LLVM has, other than void or a function");
    }

    @Override
    public boolean accepts(Type type) {
      return LlvmType.isCompatibleKind(type)
          && !(type instanceof VoidType || type instanceof LlvmFunctionType);
    }
  }

  /** A type that LLVM has, with a size. */
  public static final class Loadable extends TypeConstraint {
    public Loadable() {
      super("a type that LLVM has, with a size");
    }

    @Override
    public boolean accepts(Type type) {
      return LlvmType.isCompatibleKind(type)
          && !(type instanceof VoidType || type instanceof LlvmFunctionType)
          && !(type instanceof StructType struct && struct.isOpaque())
          && !(type instanceof TargetExtensionType target && !target.fitsInMemory());
    }
  }

  /** A struct or an array. */
  public static final class Aggregate extends TypeConstraint {
    public Aggregate() {
      super("a struct or an array");
    }

    @Override
    public boolean accepts(Type type) {
      return LlvmType.isAggregate(type);
    }
  }

  /** A type that LLVM has, other than a struct or an array. */
  public static final class NonAggregate extends TypeConstraint {
    public NonAggregate() {
      super("a type that LLVM has, other than a struct or an array");
    }

    @Override
    public boolean accepts(Type type) {
      return LlvmType.isCompatibleKind(type) && !LlvmType.isAggregate(type);
    }
  }

  /** A float that LLVM has. */
  public static final class ScalarFloat extends TypeConstraint {
    public ScalarFloat() {
      super("a float that LLVM has");
    }

    @Override
    public boolean accepts(Type type) {
      return LlvmType.isFloat(type);
    }
  }

  /** A one-dimensional vector of integers, floats or pointers. */
  public static final class Vector extends TypeConstraint {
    public Vector() {
      super("a one-dimensional vector of integers, floats or pointers");
    }

    @Override
    public boolean accepts(Type type) {
      return LlvmType.isVector(type);
    }
  }

  /** A signless integer, or a vector of that. */
  public static final class Integers extends TypeConstraint {
    public Integers() {
      super("a signless integer, or a vector of that");
    }

    @Override
    public boolean accepts(Type type) {
      return lane(type).isSignlessInteger();
    }
  }

  /** A vector in which each is a signless integer. */
  public static final class IntegerVector extends TypeConstraint {
    public IntegerVector() {
      super("a vector in which each is a signless integer");
    }

    @Override
    public boolean accepts(Type type) {
      return LlvmType.isVector(type) && type.elementOrSelf().isSignlessInteger();
    }
  }

  /** A float that LLVM has, or a vector of that. */
  public static final class Floats extends TypeConstraint {
    public Floats() {
      super("a float that LLVM has, or a vector of that");
    }

    @Override
    public boolean accepts(Type type) {
      return LlvmType.isFloat(lane(type));
    }
  }

  /** A vector in which each is a float that LLVM has. */
  public static final class FloatVector extends TypeConstraint {
    public FloatVector() {
      super("a vector in which each is a float that LLVM has");
    }

    @Override
    public boolean accepts(Type type) {
      return LlvmType.isVector(type) && LlvmType.isFloat(type.elementOrSelf());
    }
  }

  /** A pointer, or a vector of that. */
  public static final class Pointers extends TypeConstraint {
    public Pointers() {
      super("a pointer, or a vector of that");
    }

    @Override
    public boolean accepts(Type type) {
      return lane(type) instanceof PointerType;
    }
  }

  /** A vector in which each is a pointer. */
  public static final class PointerVector extends TypeConstraint {
    public PointerVector() {
      super("a vector in which each is a pointer");
    }

    @Override
    public boolean accepts(Type type) {
      return LlvmType.isVector(type) && type.elementOrSelf() instanceof PointerType;
    }
  }

  /** An i1, or a vector of that. */
  public static final class Bools extends TypeConstraint {
    public Bools() {
      super("an i1, or a vector of that");
    }

    @Override
    public boolean accepts(Type type) {
      return lane(type).isSignlessInteger(1);
    }
  }

  /** A vector in which each is an i1. */
  public static final class BoolVector extends TypeConstraint {
    public BoolVector() {
      super("a vector in which each is an i1");
    }

    @Override
    public boolean accepts(Type type) {
      return LlvmType.isVector(type) && type.elementOrSelf().isSignlessInteger(1);
    }
  }

  /** A signless integer or a pointer, or a vector of that. */
  public static final class IntegersOrPointers extends TypeConstraint {
    public IntegersOrPointers() {
      super("a signless integer or a pointer, or a vector of that");
    }

    @Override
    public boolean accepts(Type type) {
      return lane(type).isSignlessInteger() || lane(type) instanceof PointerType;
    }
  }

  /** {@code i8}. */
  public static final class I8 extends TypeConstraint.Exact {
    public I8() {
      super("i8");
    }

    @Override
    public Type type(Context context) {
      return context.integer(8);
    }
  }

  /** {@code !llvm.token}. */
  public static final class Token extends TypeConstraint.Exact {
    public Token() {
      super("!llvm.token");
    }

    @Override
    public Type type(Context context) {
      return Llvm.tokenType(context);
    }
  }

  /** {@code !llvm.ptr}. */
  public static final class DefaultPointer extends TypeConstraint.Exact {
    public DefaultPointer() {
      super("!llvm.ptr");
    }

    @Override
    public Type type(Context context) {
      return PointerType.get(context);
    }
  }
}
