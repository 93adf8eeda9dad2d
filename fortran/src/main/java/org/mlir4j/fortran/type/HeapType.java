package org.mlir4j.fortran.type;

import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.Type;
import org.mlir4j.schema.TypeDef;

/** The address of an allocatable's storage. */
@TypeDef("fir.heap")
public abstract class HeapType extends AddressType {
  /** The type. */
  public static HeapType get(Type element) {
    return Fir.heapType(element.context(), element);
  }

  @Override
  public HeapType pointingTo(Type element) {
    return get(element);
  }

  @Override
  public void verifySelf() {
    verifyTarget(elementType());
  }
}
