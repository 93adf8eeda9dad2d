package org.mlir4j.fortran.type;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** A procedure, and the variables of its host if it is an internal one. */
@TypeDef("fir.boxproc")
@Format("`<` $elementType `>`")
public abstract class BoxProcType extends FirType {
  @Property
  public abstract Type elementType();

  @Override
  public void verifySelf() {
    Type element =
        elementType() instanceof ReferenceType reference ? reference.elementType() : elementType();
    refuse(!(element instanceof FunctionType), elementType());
  }
}
