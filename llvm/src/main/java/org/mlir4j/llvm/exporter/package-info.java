/** Writes a module of the llvm dialect as textual LLVM IR. */
@NullMarked
package org.mlir4j.llvm.exporter;

import org.jspecify.annotations.NullMarked;
