/** The IR: contexts, operations, blocks, regions and values, and their verification. */
@NullMarked
package org.mlir4j.ir;

import org.jspecify.annotations.NullMarked;
