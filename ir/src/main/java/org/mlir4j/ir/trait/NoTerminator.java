package org.mlir4j.ir.trait;

/** The op's blocks need no terminator. */
public interface NoTerminator extends SingleBlock {}
