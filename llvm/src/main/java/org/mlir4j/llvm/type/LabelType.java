package org.mlir4j.llvm.type;

import org.mlir4j.schema.TypeDef;

/** The type of a block. */
@TypeDef("llvm.label")
public abstract class LabelType extends LlvmType {}
