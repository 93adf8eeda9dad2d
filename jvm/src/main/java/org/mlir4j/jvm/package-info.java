/** Compiles modules to JVM classes and calls their functions. */
@NullMarked
package org.mlir4j.jvm;

import org.jspecify.annotations.NullMarked;
