/** How values of each MLIR type are held and computed with on the JVM. */
@NullMarked
package org.mlir4j.jvm.value;

import org.jspecify.annotations.NullMarked;
