/** Lowering FIR to the llvm dialect, for x86-64 Linux. */
@NullMarked
package org.mlir4j.fortran.codegen;

import org.jspecify.annotations.NullMarked;
