/** Passes over the acc dialect, and its lowering to the host. */
@NullMarked
package org.mlir4j.fortran.acc.transform;

import org.jspecify.annotations.NullMarked;
