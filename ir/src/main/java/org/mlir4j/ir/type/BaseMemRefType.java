package org.mlir4j.ir.type;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.OpaqueAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.Printer;

/** A ranked or unranked memref: a reference to elements in memory. */
public abstract sealed class BaseMemRefType extends ShapedType
    permits MemRefType, UnrankedMemRefType {
  private final @Nullable Attribute memorySpace;

  BaseMemRefType(
      long @Nullable [] shape,
      Type elementType,
      @Nullable MemRefLayout layout,
      @Nullable Attribute memorySpace) {
    super(shape, elementType, layout, unlessDefault(memorySpace));
    this.memorySpace = unlessDefault(memorySpace);
    if (!canHold(elementType)) {
      throw MlirException.of("a memref cannot hold %s", elementType);
    }
    if (!(memorySpace == null
        || memorySpace instanceof IntegerAttr
        || memorySpace instanceof StringAttr
        || memorySpace instanceof DictionaryAttr
        || memorySpace instanceof DialectAttribute
        || memorySpace instanceof OpaqueAttr)) {
      throw MlirException.of("%s cannot be a memory space", memorySpace);
    }
  }

  /** Whether a memref can have elements of this type. */
  public static boolean canHold(Type element) {
    return element.isNumber()
        || element instanceof ComplexType
        || element instanceof VectorType
        || element instanceof BaseMemRefType
        || element instanceof DialectType;
  }

  private static @Nullable Attribute unlessDefault(@Nullable Attribute space) {
    return space instanceof IntegerAttr && space.isZero() ? null : space;
  }

  /** Where the elements are, or null for the default space. */
  public final @Nullable Attribute memorySpace() {
    return memorySpace;
  }

  final void printSpaceAndClose(Printer printer) {
    if (memorySpace != null) {
      printer.print(", ").printWithoutDefaultType(memorySpace);
    }
    printer.print('>');
  }
}
