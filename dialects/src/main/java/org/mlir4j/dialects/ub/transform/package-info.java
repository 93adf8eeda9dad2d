/** Passes that leave poison where a value is not needed. */
@NullMarked
package org.mlir4j.dialects.ub.transform;

import org.jspecify.annotations.NullMarked;
