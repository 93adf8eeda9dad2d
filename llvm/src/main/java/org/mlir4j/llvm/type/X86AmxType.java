package org.mlir4j.llvm.type;

import org.mlir4j.schema.TypeDef;

/** A tile register of x86's matrix extensions. */
@TypeDef("llvm.x86_amx")
public abstract class X86AmxType extends LlvmType {}
