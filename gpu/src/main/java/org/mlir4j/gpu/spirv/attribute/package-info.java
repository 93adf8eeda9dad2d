/** The enums and attributes of the spirv dialect, and what each asks of a device. */
@NullMarked
package org.mlir4j.gpu.spirv.attribute;

import org.jspecify.annotations.NullMarked;
