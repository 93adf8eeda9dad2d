package org.mlir4j.llvm.debug;

import org.mlir4j.schema.AttributeDef;

/** No type, as the result of a function that has none. */
@AttributeDef("llvm.di_null_type")
public abstract class DINullTypeAttr extends DITypeAttr {}
