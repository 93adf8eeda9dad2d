/** Runs kernels as loops on the host. */
@NullMarked
package org.mlir4j.gpu.cpu;

import org.jspecify.annotations.NullMarked;
