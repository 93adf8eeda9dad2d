/** The rewrites that turn a module into the ops that the back end reads. */
@NullMarked
package org.mlir4j.jvm.prepare;

import org.jspecify.annotations.NullMarked;
