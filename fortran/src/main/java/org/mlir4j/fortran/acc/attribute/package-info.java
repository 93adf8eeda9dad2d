/** The attributes and types of the acc dialect. */
@NullMarked
package org.mlir4j.fortran.acc.attribute;

import org.jspecify.annotations.NullMarked;
