/** Transformations of structured ops, and the passes that drive them. */
@NullMarked
package org.mlir4j.linalg.transform;

import org.jspecify.annotations.NullMarked;
