/** The call graph, and the dataflow solver with its analyses. */
@NullMarked
package org.mlir4j.rewrite.analysis;

import org.jspecify.annotations.NullMarked;
