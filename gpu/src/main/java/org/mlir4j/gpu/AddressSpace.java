package org.mlir4j.gpu;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Who shares a piece of device memory. */
@Enumeration(width = 32)
public enum AddressSpace {
  @Case(value = 1)
  GLOBAL,
  @Case(value = 2)
  WORKGROUP,
  @Case(value = 3)
  PRIVATE;

  /** The space that a memref type names, or null if it names none of these. */
  public static @Nullable AddressSpace of(Type type) {
    return type instanceof BaseMemRefType memref
            && memref.memorySpace() instanceof AddressSpaceAttr space
        ? space.value()
        : null;
  }

  /** The attribute that names this space in a memref type. */
  public AddressSpaceAttr attribute(Context context) {
    return Gpu.addressSpaceAttr(context, this);
  }
}
