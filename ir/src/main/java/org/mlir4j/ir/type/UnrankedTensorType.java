package org.mlir4j.ir.type;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/** {@code tensor<*xf32>}. */
public final class UnrankedTensorType extends TensorType {
  private UnrankedTensorType(Type elementType) {
    super(null, elementType, null);
  }

  /** The type. */
  public static UnrankedTensorType get(Type elementType) {
    return elementType.context().unique(new UnrankedTensorType(elementType));
  }

  @Override
  public RankedTensorType withShape(long... sizes) {
    return RankedTensorType.get(elementType(), sizes);
  }

  @Override
  public UnrankedTensorType withElementType(Type element) {
    return get(element);
  }

  @Override
  public void printInFull(Printer printer) {
    printShape(printer.print("tensor<")).print('>');
  }
}
