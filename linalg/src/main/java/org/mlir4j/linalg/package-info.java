/** The linalg dialect: ops that are a loop nest, indexing maps and a scalar body. */
@NullMarked
package org.mlir4j.linalg;

import org.jspecify.annotations.NullMarked;
