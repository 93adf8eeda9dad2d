/** The builtin attributes. */
@NullMarked
package org.mlir4j.ir.attribute;

import org.jspecify.annotations.NullMarked;
