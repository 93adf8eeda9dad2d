/** Arithmetic on complex numbers. */
@NullMarked
package org.mlir4j.dialects.complex;

import org.jspecify.annotations.NullMarked;
