/** The bufferization dialect: the border between tensors and memrefs. */
@NullMarked
package org.mlir4j.linalg.bufferization;

import org.jspecify.annotations.NullMarked;
