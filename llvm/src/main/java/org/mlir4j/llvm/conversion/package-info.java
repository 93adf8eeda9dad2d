/** Lowering to the llvm dialect. */
@NullMarked
package org.mlir4j.llvm.conversion;

import org.jspecify.annotations.NullMarked;
