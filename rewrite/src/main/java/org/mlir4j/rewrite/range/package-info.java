/** The ranges that integer values lie in. */
@NullMarked
package org.mlir4j.rewrite.range;

import org.jspecify.annotations.NullMarked;
