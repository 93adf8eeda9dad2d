/** The nvvm dialect: the instructions of NVIDIA GPUs. */
@NullMarked
package org.mlir4j.gpu.nvvm;

import org.jspecify.annotations.NullMarked;
