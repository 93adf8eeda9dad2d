package org.mlir4j.ir.trait;

/** The op is a {@link Symbol} only when it has a name. */
public interface OptionalSymbol extends Symbol {}
