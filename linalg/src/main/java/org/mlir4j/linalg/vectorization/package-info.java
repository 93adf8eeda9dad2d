/** Replaces ops on tensors and memrefs with ops on vectors. */
@NullMarked
package org.mlir4j.linalg.vectorization;

import org.jspecify.annotations.NullMarked;
