package org.mlir4j.fortran.acc;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.LlvmPointerType;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.llvm.type.PointerType;

/** The types of the variables that directives name. */
public final class VariableTypes {
  private VariableTypes() {}

  /** Whether a value of the type is the address of a variable. */
  public static boolean isPointer(Type type) {
    return type instanceof AddressType || type instanceof MemRefType || type instanceof PointerType;
  }

  /** Whether the type says enough to copy a variable without a recipe. */
  static boolean isMappable(Type type) {
    return type instanceof BaseBoxType
        || (type instanceof AddressType && !(type instanceof LlvmPointerType));
  }

  /** What a pointer points to, if its type says so. Any other type stands for itself. */
  public static @Nullable Type contents(Type type) {
    if (type instanceof AddressType address) {
      return address.elementType();
    }
    if (type instanceof MemRefType) {
      return type.elementOrSelf();
    }
    return type instanceof PointerType ? null : type;
  }

  /** An address. */
  public static final class Pointer extends TypeConstraint {
    public Pointer() {
      super("a memref, a pointer or a reference");
    }

    @Override
    public boolean accepts(Type type) {
      return isPointer(type);
    }
  }

  /** An address or a descriptor. */
  public static final class Variable extends TypeConstraint {
    public Variable() {
      super("a memref, a pointer, a reference or a box");
    }

    @Override
    public boolean accepts(Type type) {
      return isPointer(type) || isMappable(type);
    }
  }

  /** The bounds of a dimension. */
  public static final class Bounds extends TypeConstraint.Exact {
    public Bounds() {
      super("!acc.data_bounds_ty");
    }

    @Override
    public Type type(Context context) {
      return Acc.dataBoundsType(context);
    }
  }

  /** The token of a {@code declare} directive. */
  public static final class Token extends TypeConstraint.Exact {
    public Token() {
      super("!acc.declare_token");
    }

    @Override
    public Type type(Context context) {
      return Acc.declareTokenType(context);
    }
  }
}
