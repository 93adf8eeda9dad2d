/** The vector dialect. */
@NullMarked
package org.mlir4j.dialects.vector;

import org.jspecify.annotations.NullMarked;
