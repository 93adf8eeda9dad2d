package org.mlir4j.ir.text;

import org.mlir4j.ir.attribute.DenseElementsAttr;

/** Writes dense constants. */
public final class ElementsPrinter {
  private ElementsPrinter() {}

  /** Writes {@code dense<...> : type}. */
  public static void print(Printer out, DenseElementsAttr dense) {
    out.print("dense<");
    if (dense.isSplat() || dense.elementCount() > 0) {
      printElements(out, dense, dense.isSplat() ? dense.type().rank() : 0, 0);
    }
    out.print('>').printTypeSuffix(dense.type());
  }

  private static void printElements(
      Printer out, DenseElementsAttr dense, int dimension, long index) {
    if (dimension == dense.type().rank()) {
      out.printWithoutType(dense.elementAt(index));
      return;
    }
    long size = dense.type().size(dimension);
    for (long i = 0; i < size; i++) {
      printElements(out.print(i == 0 ? "[" : ", "), dense, dimension + 1, index * size + i);
    }
    out.print(']');
  }
}
