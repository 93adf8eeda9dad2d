/** Puts loops of the llvm dialect in vector lanes, behind checks at run time. */
@NullMarked
package org.mlir4j.jvm.loops;

import org.jspecify.annotations.NullMarked;
