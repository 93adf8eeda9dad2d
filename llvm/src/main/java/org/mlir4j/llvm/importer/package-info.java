/** Reads textual LLVM IR into the llvm dialect. */
@NullMarked
package org.mlir4j.llvm.importer;

import org.jspecify.annotations.NullMarked;
