/** Passes that lower to the cf dialect. */
@NullMarked
package org.mlir4j.dialects.cf.transform;

import org.jspecify.annotations.NullMarked;
