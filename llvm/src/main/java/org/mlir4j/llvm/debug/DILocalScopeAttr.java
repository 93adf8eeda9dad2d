package org.mlir4j.llvm.debug;

/** A function, or a part of one. */
public abstract class DILocalScopeAttr extends DIScopeAttr {}
