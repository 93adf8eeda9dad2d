/** The builtin ops. */
@NullMarked
package org.mlir4j.ir.builtin;

import org.jspecify.annotations.NullMarked;
