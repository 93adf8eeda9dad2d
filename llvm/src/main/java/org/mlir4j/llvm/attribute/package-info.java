/** The enums and attributes of the llvm dialect, other than debug information. */
@NullMarked
package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.NullMarked;
