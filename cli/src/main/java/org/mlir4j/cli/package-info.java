/** The {@code mlir4j} command. */
@NullMarked
package org.mlir4j.cli;

import org.jspecify.annotations.NullMarked;
