/** Lowers OpenACC to code for the cores of the host. */
@NullMarked
package org.mlir4j.fortran.acc.host;

import org.jspecify.annotations.NullMarked;
