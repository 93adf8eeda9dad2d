/** The passes that make a spirv.module ready to be written as a binary. */
@NullMarked
package org.mlir4j.gpu.spirv.transform;

import org.jspecify.annotations.NullMarked;
