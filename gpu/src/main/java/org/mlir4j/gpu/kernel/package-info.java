/** Makes kernels that stand alone, and lowers them to SPIR-V or NVVM. */
@NullMarked
package org.mlir4j.gpu.kernel;

import org.jspecify.annotations.NullMarked;
