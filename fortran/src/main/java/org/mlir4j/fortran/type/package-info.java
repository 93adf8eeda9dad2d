/** The types of FIR. */
@NullMarked
package org.mlir4j.fortran.type;

import org.jspecify.annotations.NullMarked;
