package org.mlir4j.ir.attribute;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/** An attribute of an unknown dialect, kept as its text. */
public final class OpaqueAttr extends Attribute implements TypedAttr {
  private final String dialect;
  private final StringAttr text;
  private final Type type;

  private OpaqueAttr(String dialect, StringAttr text, Type type) {
    super(text.context(), dialect, text, type);
    this.dialect = dialect;
    this.text = text;
    this.type = type;
  }

  /**
   * The attribute that is written as this text after the dialect's name. Its type may be {@code
   * none}.
   */
  public static OpaqueAttr get(String dialect, StringAttr text, Type type) {
    return text.context().unique(new OpaqueAttr(dialect, text, type));
  }

  /** The dialect's name. */
  public String dialect() {
    return dialect;
  }

  /** What follows the dialect's name. */
  public StringAttr text() {
    return text;
  }

  @Override
  public Type type() {
    return type;
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print('#').printOpaque(dialect, text).printTypeSuffix(type);
  }
}
