package org.mlir4j.ir.attribute;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/** A type, where an attribute is wanted. */
public final class TypeAttr extends Attribute {
  private final Type value;

  private TypeAttr(Type value) {
    super(value.context(), value);
    this.value = value;
  }

  /** The attribute. */
  public static TypeAttr get(Type value) {
    return value.context().unique(new TypeAttr(value));
  }

  /** The type. */
  public Type value() {
    return value;
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print(value);
  }
}
