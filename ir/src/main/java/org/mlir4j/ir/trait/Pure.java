package org.mlir4j.ir.trait;

/** The op only computes: it can be removed, merged with an equal one, and speculated. */
public interface Pure extends NoMemoryEffect, AlwaysSpeculatable {}
