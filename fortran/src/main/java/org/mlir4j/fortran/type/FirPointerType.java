package org.mlir4j.fortran.type;

import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.Type;
import org.mlir4j.schema.TypeDef;

/** The address of a pointer's target. */
@TypeDef("fir.ptr")
public abstract class FirPointerType extends AddressType {
  /** The type. */
  public static FirPointerType get(Type element) {
    return Fir.firPointerType(element.context(), element);
  }

  @Override
  public FirPointerType pointingTo(Type element) {
    return get(element);
  }

  @Override
  public void verifySelf() {
    verifyTarget(elementType());
  }
}
