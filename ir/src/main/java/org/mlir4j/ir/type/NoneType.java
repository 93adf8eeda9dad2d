package org.mlir4j.ir.type;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/** {@code none}: the type with one value. */
public final class NoneType extends Type {
  private NoneType(Context context) {
    super(context);
  }

  /** The type. */
  public static NoneType get(Context context) {
    return context.unique(new NoneType(context));
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print("none");
  }
}
