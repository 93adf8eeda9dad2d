/** Passes on the scf dialect. */
@NullMarked
package org.mlir4j.dialects.scf.transform;

import org.jspecify.annotations.NullMarked;
