/** The gpu dialect: kernels, and the host code that launches them. */
@NullMarked
package org.mlir4j.gpu;

import org.jspecify.annotations.NullMarked;
