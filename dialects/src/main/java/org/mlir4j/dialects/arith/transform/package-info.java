/** Passes that rewrite arith ops into simpler or narrower ones. */
@NullMarked
package org.mlir4j.dialects.arith.transform;

import org.jspecify.annotations.NullMarked;
