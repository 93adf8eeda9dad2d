/** Passes and conversions of the func dialect. */
@NullMarked
package org.mlir4j.dialects.func.transform;

import org.jspecify.annotations.NullMarked;
