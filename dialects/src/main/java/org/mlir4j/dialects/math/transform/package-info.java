/** Passes that rewrite ops in terms of math and arith ops. */
@NullMarked
package org.mlir4j.dialects.math.transform;

import org.jspecify.annotations.NullMarked;
