/** Dialects as TableGen records describe them, in the terms of the annotations. */
@NullMarked
package org.mlir4j.ods.model;

import org.jspecify.annotations.NullMarked;
