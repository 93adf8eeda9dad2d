package org.mlir4j.ir.type;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/** {@code index}: an integer as wide as an address. Constants hold 64 bits. */
public final class IndexType extends Type {
  private IndexType(Context context) {
    super(context);
  }

  /** The type. {@link Context#index} is quicker. */
  public static IndexType get(Context context) {
    return context.unique(new IndexType(context));
  }

  @Override
  public int bitWidth() {
    return Long.SIZE;
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print("index");
  }
}
