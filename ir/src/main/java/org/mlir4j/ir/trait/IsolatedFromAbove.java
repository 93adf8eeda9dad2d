package org.mlir4j.ir.trait;

/** Nothing inside the op uses a value from outside, so it can be worked on by its own thread. */
public interface IsolatedFromAbove extends Trait {}
