package org.mlir4j.llvm.debug;

/** What declarations stand in. */
public abstract class DIScopeAttr extends DINodeAttr {}
