/** The types of the spirv dialect, and their layout in memory. */
@NullMarked
package org.mlir4j.gpu.spirv.type;

import org.jspecify.annotations.NullMarked;
