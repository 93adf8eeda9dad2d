package org.mlir4j.llvm.debug;

/** A variable of the source. */
public abstract class DIVariableAttr extends DINodeAttr {}
