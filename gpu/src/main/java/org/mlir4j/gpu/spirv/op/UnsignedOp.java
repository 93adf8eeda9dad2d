package org.mlir4j.gpu.spirv.op;

import org.mlir4j.ir.trait.Trait;

/**
 * The op reads its integers as unsigned, so it goes wrong if they are sign-extended to a wider
 * type.
 */
public interface UnsignedOp extends Trait {}
