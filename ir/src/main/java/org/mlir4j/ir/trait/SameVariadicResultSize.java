package org.mlir4j.ir.trait;

/** All the op's variadic result fields are equally long, so their sizes are not recorded. */
public interface SameVariadicResultSize extends Trait {}
