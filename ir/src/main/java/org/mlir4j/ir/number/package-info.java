/** Integers of any width and floats of every builtin format: exact arithmetic, and their text. */
@NullMarked
package org.mlir4j.ir.number;

import org.jspecify.annotations.NullMarked;
