/** Builders for the constants, variables, strings, arrays and loops of a Fortran program. */
@NullMarked
package org.mlir4j.fortran.build;

import org.jspecify.annotations.NullMarked;
