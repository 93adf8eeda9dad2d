/** Passes, their options, and pipelines of them. */
@NullMarked
package org.mlir4j.rewrite.pass;

import org.jspecify.annotations.NullMarked;
