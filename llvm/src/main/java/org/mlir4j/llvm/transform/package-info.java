/** Passes that prepare the llvm dialect for export. */
@NullMarked
package org.mlir4j.llvm.transform;

import org.jspecify.annotations.NullMarked;
