/** The words of LLVM IR that both its reader and its writer know. */
@NullMarked
package org.mlir4j.llvm.spelling;

import org.jspecify.annotations.NullMarked;
