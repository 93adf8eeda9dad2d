/** Passes that load, run and erase transform scripts. */
@NullMarked
package org.mlir4j.linalg.script.transform;

import org.jspecify.annotations.NullMarked;
