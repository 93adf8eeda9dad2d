/** Runs pdl patterns as ordinary patterns, with constraints and rewrites from Java. */
@NullMarked
package org.mlir4j.pdl.engine;

import org.jspecify.annotations.NullMarked;
