/** The pdl_interp dialect: the steps that match and rewrite. */
@NullMarked
package org.mlir4j.pdl.interp;

import org.jspecify.annotations.NullMarked;
