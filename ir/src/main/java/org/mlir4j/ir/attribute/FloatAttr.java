package org.mlir4j.ir.attribute;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.FloatType;

/** {@code 1.5 : f32}. */
public final class FloatAttr extends Attribute implements TypedAttr {
  private final FloatType type;
  private final WideFloat value;

  private FloatAttr(FloatType type, WideFloat value) {
    super(type.context(), type, value);
    this.type = type;
    this.value = value;
  }

  /** The float of a type of the value's format. */
  public static FloatAttr get(Type type, WideFloat value) {
    if (!(type instanceof FloatType real) || real.format() != value.format()) {
      throw MlirException.of(
          "a value of format %s cannot have type %s", value.format().keyword(), type);
    }
    return type.context().unique(new FloatAttr(real, value));
  }

  /** The nearest float of a float type. */
  public static FloatAttr get(Type type, double value) {
    return get(type, WideFloat.of(((FloatType) type).format(), value));
  }

  @Override
  public FloatType type() {
    return type;
  }

  /** The number. */
  public WideFloat value() {
    return value;
  }

  @Override
  public void printInFull(Printer printer) {
    boolean decimal = printer.printFloat(value);
    printer.printTypeSuffix(type, decimal && type.format() == FloatFormat.F64);
  }
}
