/** Lowers vector ops to simpler vector ops, and to loops. */
@NullMarked
package org.mlir4j.dialects.vector.transform;

import org.jspecify.annotations.NullMarked;
