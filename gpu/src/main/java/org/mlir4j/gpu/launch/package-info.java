/**
 * Brings GPU programs into the one form that every device starts from: each kernel stands where it
 * is launched.
 */
@NullMarked
package org.mlir4j.gpu.launch;

import org.jspecify.annotations.NullMarked;
