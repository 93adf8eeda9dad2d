/** What several core dialects share. */
@NullMarked
package org.mlir4j.dialects;

import org.jspecify.annotations.NullMarked;
