/** Passes that rewrite FIR into simpler FIR. */
@NullMarked
package org.mlir4j.fortran.transform;

import org.jspecify.annotations.NullMarked;
