/** Passes on affine ops. */
@NullMarked
package org.mlir4j.dialects.affine.transform;

import org.jspecify.annotations.NullMarked;
