/** JMH benchmarks of the Java API. */
@NullMarked
package org.mlir4j.benchmarks;

import org.jspecify.annotations.NullMarked;
