/** Integer and floating-point arithmetic. */
@NullMarked
package org.mlir4j.dialects.arith;

import org.jspecify.annotations.NullMarked;
