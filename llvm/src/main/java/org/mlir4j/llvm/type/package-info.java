/** The types of the llvm dialect. */
@NullMarked
package org.mlir4j.llvm.type;

import org.jspecify.annotations.NullMarked;
