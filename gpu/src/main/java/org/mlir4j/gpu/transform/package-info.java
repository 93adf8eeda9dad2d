/** Passes that turn loops into launches, and launches into kernels. */
@NullMarked
package org.mlir4j.gpu.transform;

import org.jspecify.annotations.NullMarked;
