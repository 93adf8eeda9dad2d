package org.mlir4j.llvm.importer;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;

/** One of LLVM's constants. Equal ones become one value in a function. */
final class Constant {
  /** What a constant is, and so what its {@code data} holds. */
  enum Kind {
    /** An integer or a float, as an attribute. */
    NUMBER,
    /** An array of bytes, as a string attribute. */
    TEXT,
    ZERO,
    UNDEF,
    POISON,
    NONE,
    AGGREGATE,
    /** A vector that has its one operand in each lane. */
    SPLAT,
    /** The address of a {@link Global}. */
    ADDRESS,
    /** A stand-in, local to the program, for the address that is its operand. */
    EQUIVALENT,
    /** The address of a {@link Label}. */
    BLOCK,
    /** An {@link Expression} of the operands. */
    EXPRESSION
  }

  /** A block of a function. */
  record Label(Global function, Object name) {}

  /** An opcode, with the flags and the type that it steps over. */
  record Expression(String opcode, Set<?> flags, @Nullable Type element) {}

  final Kind kind;
  final Type type;
  final List<Constant> operands;
  private final Object data;
  private final int hash;

  Constant(Kind kind, Type type, Object data, List<Constant> operands) {
    this.kind = kind;
    this.type = type;
    this.data = data;
    this.operands = operands;
    hash = 31 * data.hashCode() + (kind == Kind.NUMBER ? 0 : type.hashCode() + operands.hashCode());
  }

  Constant(Kind kind, Type type) {
    this(kind, type, kind, List.of());
  }

  static Constant of(Type type, Attribute number) {
    return new Constant(Kind.NUMBER, type, number, List.of());
  }

  static Constant zero(Type type) {
    return type instanceof IntegerType || type instanceof FloatType
        ? of(type, Constants.zero(type))
        : new Constant(Kind.ZERO, type);
  }

  /** An array, vector or struct. If all its members are zero, undefined or poison, so is it. */
  static Constant aggregate(Kind kind, Type type, List<Constant> members) {
    boolean zero = true;
    boolean undefined = true;
    boolean poison = true;
    for (Constant member : members) {
      zero = zero && member.isZero();
      undefined &= member.kind == Kind.UNDEF;
      poison &= member.kind == Kind.POISON;
    }
    if (zero || undefined || poison) {
      return new Constant(zero ? Kind.ZERO : poison ? Kind.POISON : Kind.UNDEF, type);
    }
    return new Constant(kind, type, kind, members);
  }

  boolean isZero() {
    return kind == Kind.ZERO
        || (data instanceof IntegerAttr integer && integer.value().isZero())
        || (data instanceof FloatAttr real && real.value().bits().isZero());
  }

  <T> T data(Class<T> as) {
    return as.cast(data);
  }

  @Nullable Attribute number() {
    return kind == Kind.NUMBER ? (Attribute) data : null;
  }

  @Nullable IntegerAttr integer() {
    return data instanceof IntegerAttr integer ? integer : null;
  }

  @Nullable Global global() {
    return kind == Kind.ADDRESS ? (Global) data : null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Constant that
            && hash == that.hash
            && kind == that.kind
            && type == that.type
            && data.equals(that.data)
            && operands.equals(that.operands));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
