package org.mlir4j.ir.attribute;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.text.Printer;

/** {@code unit}: an attribute that means something by being there. */
public final class UnitAttr extends Attribute {
  private UnitAttr(Context context) {
    super(context);
  }

  /** The attribute. */
  public static UnitAttr get(Context context) {
    return context.unique(new UnitAttr(context));
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print("unit");
  }
}
