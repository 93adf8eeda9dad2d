/** The irdl dialect, and dialects that are loaded from it. */
@NullMarked
package org.mlir4j.ods.irdl;

import org.jspecify.annotations.NullMarked;
