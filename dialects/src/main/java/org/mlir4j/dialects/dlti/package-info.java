/** Attributes that describe the data layout and the devices of a target. */
@NullMarked
package org.mlir4j.dialects.dlti;

import org.jspecify.annotations.NullMarked;
