/** What generated code calls for numbers that the JVM lacks. Not for other use. */
@NullMarked
package org.mlir4j.jvm.support;

import org.jspecify.annotations.NullMarked;
