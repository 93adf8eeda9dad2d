package org.mlir4j.llvm.type;

import org.mlir4j.schema.TypeDef;

/** PowerPC's float made of two doubles. */
@TypeDef("llvm.ppc_fp128")
public abstract class PpcFp128Type extends LlvmType {
  @Override
  public int bitWidth() {
    return 128;
  }
}
