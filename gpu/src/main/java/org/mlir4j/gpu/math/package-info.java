/** The functions of the math dialect as plain arithmetic, for devices that lack them. */
@NullMarked
package org.mlir4j.gpu.math;

import org.jspecify.annotations.NullMarked;
