package org.mlir4j.ir.location;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.text.Printer;

/** {@code loc(unknown)}. */
public final class UnknownLocation extends Location {
  private UnknownLocation(Context context) {
    super(context);
  }

  /** The location. {@link Context#unknownLocation} is quicker. */
  public static UnknownLocation get(Context context) {
    return context.unique(new UnknownLocation(context));
  }

  @Override
  public void printInside(Printer printer) {
    printer.print("unknown");
  }
}
