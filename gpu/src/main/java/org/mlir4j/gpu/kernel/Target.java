package org.mlir4j.gpu.kernel;

/** What kernels are lowered to. */
public enum Target {
  /** Numbers are passed in a buffer, and a reduction across a block needs no subgroups. */
  SPIRV,
  /** Numbers are passed one by one. */
  NVVM
}
