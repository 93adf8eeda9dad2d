/** The attributes and enumerations of FIR. */
@NullMarked
package org.mlir4j.fortran.attribute;

import org.jspecify.annotations.NullMarked;
