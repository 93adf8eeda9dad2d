/** The pdl dialect: rewrite patterns as IR. */
@NullMarked
package org.mlir4j.pdl;

import org.jspecify.annotations.NullMarked;
