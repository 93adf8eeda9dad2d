/** MLIR bytecode: reading, writing, and the encodings that dialects give. */
@NullMarked
package org.mlir4j.ir.bytecode;

import org.jspecify.annotations.NullMarked;
