/** Memory dependences between the iterations of affine and scf loops. */
@NullMarked
package org.mlir4j.dialects.affine.analysis;

import org.jspecify.annotations.NullMarked;
