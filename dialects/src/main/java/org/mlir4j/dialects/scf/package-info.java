/** The scf dialect: loops and conditionals that hold their bodies. */
@NullMarked
package org.mlir4j.dialects.scf;

import org.jspecify.annotations.NullMarked;
