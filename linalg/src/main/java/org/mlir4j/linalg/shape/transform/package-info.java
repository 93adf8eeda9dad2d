/** Lowerings of the shape dialect. */
@NullMarked
package org.mlir4j.linalg.shape.transform;

import org.jspecify.annotations.NullMarked;
