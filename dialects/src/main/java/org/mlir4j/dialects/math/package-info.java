/** Mathematical functions beyond basic arithmetic. */
@NullMarked
package org.mlir4j.dialects.math;

import org.jspecify.annotations.NullMarked;
