/** Parsing and printing. */
@NullMarked
package org.mlir4j.ir.text;

import org.jspecify.annotations.NullMarked;
