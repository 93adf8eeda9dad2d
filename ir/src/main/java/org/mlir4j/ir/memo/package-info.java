/** Keeps what was worked out for things that repeat. */
@NullMarked
package org.mlir4j.ir.memo;

import org.jspecify.annotations.NullMarked;
