package org.mlir4j.fortran.type;

import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.Type;
import org.mlir4j.schema.TypeDef;

/** The address of anything, another address included. */
@TypeDef("fir.llvm_ptr")
public abstract class LlvmPointerType extends AddressType {
  /** The type. */
  public static LlvmPointerType get(Type element) {
    return Fir.llvmPointerType(element.context(), element);
  }

  @Override
  public LlvmPointerType pointingTo(Type element) {
    return get(element);
  }
}
