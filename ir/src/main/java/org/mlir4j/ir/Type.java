package org.mlir4j.ir;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.ShapedType;

/** The type of a value. Types are uniqued, so {@code ==} compares them. */
public abstract non-sealed class Type extends Uniqued {
  /** A type that is identified by its class and these parts. */
  protected Type(Context context, @Nullable Object... key) {
    super(context, key);
  }

  Type() {}

  /** Whether this is an integer type without a sign. */
  public final boolean isSignlessInteger() {
    return this instanceof IntegerType integer && integer.isSignless();
  }

  /** Whether this is the signless integer type of this width. */
  public final boolean isSignlessInteger(int width) {
    return isSignlessInteger() && bitWidth() == width;
  }

  /** Whether this is any integer type, or {@code index}. */
  public final boolean isIntegerOrIndex() {
    return this instanceof IntegerType || this instanceof IndexType;
  }

  /** Whether this is any integer or float type, or {@code index}. */
  public final boolean isNumber() {
    return isIntegerOrIndex() || this instanceof FloatType;
  }

  /** The width of an integer or a float, and 64 for {@code index}. */
  public int bitWidth() {
    throw new IllegalStateException(this + " has no bit width");
  }

  /** The element type of a shaped type, and any other type itself. */
  public final Type elementOrSelf() {
    return this instanceof ShapedType shaped ? shaped.elementType() : this;
  }

  /** This shape with other elements; if this is not shaped, the element type itself. */
  public Type withElementType(Type element) {
    return element;
  }
}
