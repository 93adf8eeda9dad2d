/** The inliner, and the hooks by which ops say what may be inlined where. */
@NullMarked
package org.mlir4j.rewrite.inline;

import org.jspecify.annotations.NullMarked;
