/** Patterns, the rewriter through which they change IR, and the driver that applies them. */
@NullMarked
package org.mlir4j.rewrite;

import org.jspecify.annotations.NullMarked;
