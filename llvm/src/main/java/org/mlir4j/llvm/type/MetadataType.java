package org.mlir4j.llvm.type;

import org.mlir4j.schema.TypeDef;

/** Metadata as an argument of an intrinsic. */
@TypeDef("llvm.metadata")
public abstract class MetadataType extends LlvmType {}
