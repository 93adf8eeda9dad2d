/** LLVM's intrinsic functions as ops, each with what it takes to write or read it as a call. */
@NullMarked
package org.mlir4j.llvm.intrinsic;

import org.jspecify.annotations.NullMarked;
