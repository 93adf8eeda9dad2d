package org.mlir4j.ir.type;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.text.Printer;

/** {@code memref<4x?xf32>}, with an optional layout and memory space. */
public final class MemRefType extends BaseMemRefType {
  private final @Nullable MemRefLayout layout;

  /** Worked out when first asked for. Threads that race find the same attribute. */
  private volatile @Nullable StridedLayoutAttr strided;

  private MemRefType(
      long[] shape,
      Type elementType,
      @Nullable MemRefLayout layout,
      @Nullable Attribute memorySpace) {
    super(shape, elementType, layout, memorySpace);
    this.layout = layout;
  }

  /** The row-major type in the default memory space. */
  public static MemRefType get(Type elementType, long... shape) {
    return get(elementType, shape, null, null);
  }

  /** The type. */
  public static MemRefType get(
      Type elementType,
      long[] shape,
      @Nullable MemRefLayout layout,
      @Nullable Attribute memorySpace) {
    if (layout != null && layout.layoutRank() != shape.length) {
      throw MlirException.of(
          "a layout for rank %s does not suit a memref of rank %s",
          layout.layoutRank(), shape.length);
    }
    boolean identity = layout instanceof AffineMapAttr map && map.value().isIdentity();
    return elementType
        .context()
        .unique(new MemRefType(shape.clone(), elementType, identity ? null : layout, memorySpace));
  }

  /** The layout, or null for row-major. */
  public @Nullable MemRefLayout layout() {
    return layout;
  }

  /** Whether elements lie in row-major order from offset 0, by the layout's own form. */
  public boolean hasIdentityLayout() {
    return layout == null || layout.layoutMap().isIdentity();
  }

  /** The layout as a map. */
  public AffineMap layoutMap() {
    return layout == null ? AffineMap.identity(rank()) : layout.layoutMap();
  }

  /** The layout as an offset and strides, or null if it cannot be put that way. */
  public @Nullable StridedLayoutAttr strided() {
    if (strided == null) {
      strided = layout instanceof StridedLayoutAttr given ? given : Strides.of(this);
    }
    return strided;
  }

  /** This type with another layout. */
  public MemRefType withLayout(@Nullable MemRefLayout other) {
    return get(elementType(), shape(), other, memorySpace());
  }

  /** This type in another memory space. */
  public MemRefType withMemorySpace(@Nullable Attribute space) {
    return get(elementType(), shape(), layout, space);
  }

  @Override
  public MemRefType withShape(long... sizes) {
    return get(elementType(), sizes, layout, memorySpace());
  }

  @Override
  public MemRefType withElementType(Type element) {
    return get(element, shape(), layout, memorySpace());
  }

  @Override
  public void printInFull(Printer printer) {
    printShape(printer.print("memref<"));
    if (layout != null) {
      printer.print(", ").print(layout.attribute());
    }
    printSpaceAndClose(printer);
  }
}
