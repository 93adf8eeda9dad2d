/** Shrinks IR for as long as it keeps a property, such as a failure. */
@NullMarked
package org.mlir4j.rewrite.reduce;

import org.jspecify.annotations.NullMarked;
