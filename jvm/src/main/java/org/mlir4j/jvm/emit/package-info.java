/** The code for each op. */
@NullMarked
package org.mlir4j.jvm.emit;

import org.jspecify.annotations.NullMarked;
