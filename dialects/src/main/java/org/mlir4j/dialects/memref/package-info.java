/** The memref dialect: buffers, their elements and views of them. */
@NullMarked
package org.mlir4j.dialects.memref;

import org.jspecify.annotations.NullMarked;
