/** Passes on the memref dialect. */
@NullMarked
package org.mlir4j.dialects.memref.transform;

import org.jspecify.annotations.NullMarked;
