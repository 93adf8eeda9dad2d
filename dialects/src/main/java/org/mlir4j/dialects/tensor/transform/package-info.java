/** Passes on the parts of tensors that slices and transfers name. */
@NullMarked
package org.mlir4j.dialects.tensor.transform;

import org.jspecify.annotations.NullMarked;
