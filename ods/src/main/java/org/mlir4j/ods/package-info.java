/** Dialects that are loaded from TableGen. */
@NullMarked
package org.mlir4j.ods;

import org.jspecify.annotations.NullMarked;
