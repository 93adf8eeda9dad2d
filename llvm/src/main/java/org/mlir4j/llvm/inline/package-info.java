/** What inlining does to the functions of the llvm dialect. */
@NullMarked
package org.mlir4j.llvm.inline;

import org.jspecify.annotations.NullMarked;
