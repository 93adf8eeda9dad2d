package org.mlir4j.linalg.bufferization.oneshot;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefLayout;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.UnrankedMemRefType;

/** The memref types that can hold a tensor. */
public final class BufferTypes {
  private BufferTypes() {}

  /** The row-major one. */
  public static BaseMemRefType rowMajor(Type shaped, @Nullable Attribute space) {
    return of((ShapedType) shaped, null, space);
  }

  /** The one with any strides and offset. */
  public static BaseMemRefType anyLayout(Type shaped, @Nullable Attribute space) {
    ShapedType type = (ShapedType) shaped;
    long[] strides = new long[type.hasRank() ? type.rank() : 0];
    Arrays.fill(strides, ShapedType.DYNAMIC);
    return of(type, StridedLayoutAttr.get(type.context(), ShapedType.DYNAMIC, strides), space);
  }

  static BaseMemRefType of(
      ShapedType type, @Nullable MemRefLayout layout, @Nullable Attribute space) {
    return type.hasRank()
        ? MemRefType.get(type.elementType(), type.shape(), layout, space)
        : UnrankedMemRefType.get(type.elementType(), space);
  }

  static BaseMemRefType chosen(
      OneShotBufferize.LayoutChoice choice, Type tensor, @Nullable Attribute space) {
    return choice == OneShotBufferize.LayoutChoice.IDENTITY_LAYOUT_MAP
        ? rowMajor(tensor, space)
        : anyLayout(tensor, space);
  }
}
