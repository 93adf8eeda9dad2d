/** Expressions, methods and classes over the class-file API. Knows nothing of ops. */
@NullMarked
package org.mlir4j.jvm.code;

import org.jspecify.annotations.NullMarked;
