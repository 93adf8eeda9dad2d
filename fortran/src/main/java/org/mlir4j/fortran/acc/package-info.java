/** The acc dialect: OpenACC directives. */
@NullMarked
package org.mlir4j.fortran.acc;

import org.jspecify.annotations.NullMarked;
