/** Sizes, alignments and offsets of types in memory. */
@NullMarked
package org.mlir4j.llvm.layout;

import org.jspecify.annotations.NullMarked;
