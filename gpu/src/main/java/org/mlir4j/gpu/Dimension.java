package org.mlir4j.gpu;

import org.mlir4j.schema.Enumeration;

/** An axis of a grid or a block. */
@Enumeration(attribute = "gpu.dim", width = 32, brackets = false)
public enum Dimension {
  X,
  Y,
  Z;

  /** 0 for x, 1 for y, 2 for z. */
  public int index() {
    return this == X ? 0 : this == Y ? 1 : 2;
  }
}
