package org.mlir4j.linalg;

import org.mlir4j.ir.trait.Trait;

/** Marks each {@link StructuredOp}, so that an interface can be attached to all of them at once. */
public interface Structured extends Trait {}
