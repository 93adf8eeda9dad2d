package org.mlir4j.gpu.spirv.op;

import org.mlir4j.ir.trait.Trait;

/** The op may compute a specialization constant. */
public interface Specializable extends Trait {}
