package org.mlir4j.ir.trait;

/** All the op's variadic operand fields are equally long, so their sizes are not recorded. */
public interface SameVariadicOperandSize extends Trait {}
