/** The form on memrefs of each built-in op. */
@NullMarked
package org.mlir4j.linalg.bufferization.models;

import org.jspecify.annotations.NullMarked;
