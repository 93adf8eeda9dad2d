/** Undefined behaviour. */
@NullMarked
package org.mlir4j.dialects.ub;

import org.jspecify.annotations.NullMarked;
