/** The passes that know no dialect. */
@NullMarked
package org.mlir4j.rewrite.transform;

import org.jspecify.annotations.NullMarked;
