package org.mlir4j.llvm.type;

import org.mlir4j.schema.TypeDef;

/** A value that only ties ops together, and cannot be stored or inspected. */
@TypeDef("llvm.token")
public abstract class TokenType extends LlvmType {}
