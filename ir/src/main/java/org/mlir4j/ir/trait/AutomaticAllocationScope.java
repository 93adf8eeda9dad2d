package org.mlir4j.ir.trait;

/** Stack allocations inside the op are freed when it ends. */
public interface AutomaticAllocationScope extends Trait {}
