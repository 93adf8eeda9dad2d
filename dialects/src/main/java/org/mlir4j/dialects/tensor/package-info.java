/** The tensor dialect: making, reading, slicing and reshaping immutable arrays. */
@NullMarked
package org.mlir4j.dialects.tensor;

import org.jspecify.annotations.NullMarked;
