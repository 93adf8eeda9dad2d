package org.mlir4j.ir.type;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.Printer;

/** A type of an unknown dialect, kept as its text. */
public final class OpaqueType extends Type {
  private final String dialect;
  private final StringAttr text;

  private OpaqueType(String dialect, StringAttr text) {
    super(text.context(), dialect, text);
    this.dialect = dialect;
    this.text = text;
  }

  /** The type that is written as this text after the dialect's name. */
  public static OpaqueType get(String dialect, StringAttr text) {
    return text.context().unique(new OpaqueType(dialect, text));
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
  public void printInFull(Printer printer) {
    printer.print('!').printOpaque(dialect, text);
  }
}
