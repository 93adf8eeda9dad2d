package org.mlir4j.ir.attribute;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.IntegerType;

/** {@code 7 : i32}. Those of type {@code i1} are written {@code true} and {@code false}. */
public final class IntegerAttr extends Attribute implements TypedAttr {
  private final Type type;
  private final WideInt value;

  private IntegerAttr(Type type, WideInt value) {
    super(type.context(), type, value);
    this.type = type;
    this.value = value;
  }

  /** The integer of an integer or index type as wide as the value. */
  public static IntegerAttr get(Type type, WideInt value) {
    if (!type.isIntegerOrIndex() || type.bitWidth() != value.width()) {
      throw MlirException.of("an integer of %s bits cannot have type %s", value.width(), type);
    }
    return type.context().unique(new IntegerAttr(type, value));
  }

  /** The integer of a type, wrapped to its width. */
  public static IntegerAttr get(Type type, long value) {
    return get(type, WideInt.of(type.bitWidth(), value));
  }

  /** {@code true} or {@code false}. */
  public static IntegerAttr ofBool(Context context, boolean value) {
    return get(context.i1(), value ? 1 : 0);
  }

  @Override
  public Type type() {
    return type;
  }

  /** The bits. */
  public WideInt value() {
    return value;
  }

  /** The low 64 bits, sign-extended unless the type is unsigned. */
  public long longValue() {
    return type instanceof IntegerType integer && integer.isUnsigned()
        ? value.unsignedLongValue()
        : value.longValue();
  }

  @Override
  public void printInFull(Printer printer) {
    printer.printInteger(value, type);
    if (!type.isSignlessInteger(1)) {
      printer.printTypeSuffix(type, type.isSignlessInteger(64));
    }
  }
}
