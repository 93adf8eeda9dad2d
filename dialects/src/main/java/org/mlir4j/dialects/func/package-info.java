/** Functions and calls. */
@NullMarked
package org.mlir4j.dialects.func;

import org.jspecify.annotations.NullMarked;
