/**
 * Turns memory that only one region can see into values, for any dialect that describes its ops.
 */
@NullMarked
package org.mlir4j.rewrite.slot;

import org.jspecify.annotations.NullMarked;
