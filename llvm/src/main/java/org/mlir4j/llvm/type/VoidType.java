package org.mlir4j.llvm.type;

import org.mlir4j.ir.Context;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.schema.TypeDef;

/** What a function without a result returns. */
@TypeDef("llvm.void")
public abstract class VoidType extends LlvmType {
  /** The type. */
  public static VoidType get(Context context) {
    return Llvm.voidType(context);
  }
}
