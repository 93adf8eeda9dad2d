package org.mlir4j.llvm.debug;

/** A type of the source. */
public abstract class DITypeAttr extends DIScopeAttr {}
