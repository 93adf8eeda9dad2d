/** Turns annotated dialects into op classes, typed factories and an index. */
@NullMarked
package org.mlir4j.processor;

import org.jspecify.annotations.NullMarked;
