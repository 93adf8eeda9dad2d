package org.mlir4j.ir.trait;

/** Values defined directly in the op's regions are valid affine symbols. */
public interface AffineScope extends Trait {}
