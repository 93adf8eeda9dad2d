/** Dialect conversion: rewriting ops and their types until a target accepts them. */
@NullMarked
package org.mlir4j.rewrite.conversion;

import org.jspecify.annotations.NullMarked;
