/** The spirv dialect: SPIR-V modules as IR. */
@NullMarked
package org.mlir4j.gpu.spirv;

import org.jspecify.annotations.NullMarked;
