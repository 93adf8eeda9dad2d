/** The cf dialect: jumps between blocks. */
@NullMarked
package org.mlir4j.dialects.cf;

import org.jspecify.annotations.NullMarked;
