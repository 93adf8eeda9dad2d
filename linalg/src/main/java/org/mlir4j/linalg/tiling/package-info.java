/** Cuts ops into tiles that loops visit, and computes the tiles of producers inside those loops. */
@NullMarked
package org.mlir4j.linalg.tiling;

import org.jspecify.annotations.NullMarked;
