package org.mlir4j.ir.type;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/** {@code tensor<4x?xf32>}, with an optional encoding. */
public final class RankedTensorType extends TensorType {
  private final @Nullable Attribute encoding;

  private RankedTensorType(long[] shape, Type elementType, @Nullable Attribute encoding) {
    super(shape, elementType, encoding);
    this.encoding = encoding;
  }

  /** The type without an encoding. */
  public static RankedTensorType get(Type elementType, long... shape) {
    return get(elementType, shape, null);
  }

  /** The type. */
  public static RankedTensorType get(Type elementType, long[] shape, @Nullable Attribute encoding) {
    return elementType.context().unique(new RankedTensorType(shape.clone(), elementType, encoding));
  }

  /** What a dialect says about how the elements are kept. */
  public @Nullable Attribute encoding() {
    return encoding;
  }

  @Override
  public RankedTensorType withShape(long... sizes) {
    return get(elementType(), sizes, encoding);
  }

  @Override
  public RankedTensorType withElementType(Type element) {
    return get(element, shape(), encoding);
  }

  @Override
  public void printInFull(Printer printer) {
    printShape(printer.print("tensor<"));
    if (encoding != null) {
      printer.print(", ").print(encoding);
    }
    printer.print('>');
  }
}
