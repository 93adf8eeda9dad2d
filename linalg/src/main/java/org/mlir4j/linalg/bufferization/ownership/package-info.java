/** Where buffers are allocated, who owns them, and when they are freed. */
@NullMarked
package org.mlir4j.linalg.bufferization.ownership;

import org.jspecify.annotations.NullMarked;
