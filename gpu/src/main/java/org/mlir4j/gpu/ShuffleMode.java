package org.mlir4j.gpu;

import org.mlir4j.schema.Enumeration;

/** How a shuffle finds the lane to read from its own and an offset. */
@Enumeration(attribute = "gpu.shuffle_mode", width = 32, brackets = false)
public enum ShuffleMode {
  XOR,
  DOWN,
  UP,
  IDX
}
