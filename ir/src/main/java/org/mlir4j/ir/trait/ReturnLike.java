package org.mlir4j.ir.trait;

/** The terminator gives all its operands to the op around it. */
public interface ReturnLike extends RegionBranchTerminator {}
