/** Affine expressions, maps and integer sets: immutable values that belong to no context. */
@org.jspecify.annotations.NullMarked
package org.mlir4j.ir.affine;
