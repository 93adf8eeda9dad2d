/** Finding, adding and renaming symbols. */
@NullMarked
package org.mlir4j.ir.symbol;

import org.jspecify.annotations.NullMarked;
