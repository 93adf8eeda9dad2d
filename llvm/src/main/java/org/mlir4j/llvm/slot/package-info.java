/** What mem2reg and sroa need to know of the ops of the llvm dialect. */
@NullMarked
package org.mlir4j.llvm.slot;

import org.jspecify.annotations.NullMarked;
