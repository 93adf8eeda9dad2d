/** The lowering of patterns to one tree of questions in pdl_interp. */
@NullMarked
package org.mlir4j.pdl.transform;

import org.jspecify.annotations.NullMarked;
