/** Tests of ops, patterns and passes, written as MLIR files with comments. */
@NullMarked
package org.mlir4j.testing;

import org.jspecify.annotations.NullMarked;
