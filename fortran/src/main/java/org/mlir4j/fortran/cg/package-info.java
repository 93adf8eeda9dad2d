/** The fircg dialect: ops of FIR with their shapes and slices spelled out as operands. */
@NullMarked
package org.mlir4j.fortran.cg;

import org.jspecify.annotations.NullMarked;
