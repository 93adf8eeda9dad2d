/** Loops, conditions and memory accesses whose indices are affine functions. */
@NullMarked
package org.mlir4j.dialects.affine;

import org.jspecify.annotations.NullMarked;
