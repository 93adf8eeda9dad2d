/** Source files and places in them. */
@NullMarked
package org.mlir4j.ir.location;

import org.jspecify.annotations.NullMarked;
