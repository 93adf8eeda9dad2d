/** Writes the llvm and nvvm dialects as PTX, the assembly language of NVIDIA GPUs. */
@NullMarked
package org.mlir4j.gpu.ptx;

import org.jspecify.annotations.NullMarked;
