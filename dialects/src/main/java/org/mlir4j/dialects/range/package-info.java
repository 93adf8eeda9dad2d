/** The integer ranges of the core dialects' ops, and the passes that use them. */
@NullMarked
package org.mlir4j.dialects.range;

import org.jspecify.annotations.NullMarked;
