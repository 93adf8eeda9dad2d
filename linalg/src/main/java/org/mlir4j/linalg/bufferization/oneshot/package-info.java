/**
 * One-shot bufferization: decides which ops may update buffers in place, then replaces tensors by
 * memrefs.
 */
@NullMarked
package org.mlir4j.linalg.bufferization.oneshot;

import org.jspecify.annotations.NullMarked;
