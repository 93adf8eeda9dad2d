/** Lowering to the spirv dialect. */
@NullMarked
package org.mlir4j.gpu.spirv.conversion;

import org.jspecify.annotations.NullMarked;
