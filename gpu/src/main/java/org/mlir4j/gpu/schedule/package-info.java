/** The schedule that turns structured ops into kernels. */
@NullMarked
package org.mlir4j.gpu.schedule;

import org.jspecify.annotations.NullMarked;
