/** Java sources and reference pages, written from a dialect in TableGen. */
@NullMarked
package org.mlir4j.ods.generate;

import org.jspecify.annotations.NullMarked;
