/** The ops of the llvm dialect, which mirror the instructions and globals of LLVM IR. */
@NullMarked
package org.mlir4j.llvm;

import org.jspecify.annotations.NullMarked;
