/** SPIR-V binaries, written and read. */
@NullMarked
package org.mlir4j.gpu.spirv.binary;

import org.jspecify.annotations.NullMarked;
