/** The ops of the spirv dialect. Families of instructions share a file. */
@NullMarked
package org.mlir4j.gpu.spirv.op;

import org.jspecify.annotations.NullMarked;
