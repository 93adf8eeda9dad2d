/** Arithmetic on indices of a width that the target decides. */
@NullMarked
package org.mlir4j.dialects.index;

import org.jspecify.annotations.NullMarked;
