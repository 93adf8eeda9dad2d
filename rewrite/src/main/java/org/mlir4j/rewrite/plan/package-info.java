/** Picks and orders the passes that lower what is present to a target. */
@NullMarked
package org.mlir4j.rewrite.plan;

import org.jspecify.annotations.NullMarked;
