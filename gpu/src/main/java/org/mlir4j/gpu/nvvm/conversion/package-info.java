/** Lowers the gpu dialect to nvvm, and nvvm to inline assembly. */
@NullMarked
package org.mlir4j.gpu.nvvm.conversion;

import org.jspecify.annotations.NullMarked;
