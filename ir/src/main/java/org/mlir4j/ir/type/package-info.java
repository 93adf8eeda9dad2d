/** The builtin types. */
@NullMarked
package org.mlir4j.ir.type;

import org.jspecify.annotations.NullMarked;
