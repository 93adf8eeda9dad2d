package org.mlir4j.ir.type;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/** {@code memref<*xf32>}. */
public final class UnrankedMemRefType extends BaseMemRefType {
  private UnrankedMemRefType(Type elementType, @Nullable Attribute memorySpace) {
    super(null, elementType, null, memorySpace);
  }

  /** The type. */
  public static UnrankedMemRefType get(Type elementType, @Nullable Attribute memorySpace) {
    return elementType.context().unique(new UnrankedMemRefType(elementType, memorySpace));
  }

  @Override
  public MemRefType withShape(long... sizes) {
    return MemRefType.get(elementType(), sizes, null, memorySpace());
  }

  @Override
  public UnrankedMemRefType withElementType(Type element) {
    return get(element, memorySpace());
  }

  @Override
  public void printInFull(Printer printer) {
    printSpaceAndClose(printShape(printer.print("memref<")));
  }
}
