/** Passes that show the IR, and change nothing. */
@NullMarked
package org.mlir4j.rewrite.inspect;

import org.jspecify.annotations.NullMarked;
