/** The fir dialect: Fortran programs as flang writes them. */
@NullMarked
package org.mlir4j.fortran;

import org.jspecify.annotations.NullMarked;
