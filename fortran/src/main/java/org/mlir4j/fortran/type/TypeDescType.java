package org.mlir4j.fortran.type;

import org.mlir4j.ir.Type;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** The description of a type that the runtime reads. */
@TypeDef("fir.tdesc")
@Format("`<` $described `>`")
public abstract class TypeDescType extends FirType {
  @Property
  public abstract Type described();

  @Override
  public void verifySelf() {
    Type type = described();
    verifyHoldsData(type);
    refuse(
        type instanceof BoxType
            || type instanceof BoxCharType
            || type instanceof BoxProcType
            || type instanceof ReferenceType
            || type instanceof TypeDescType,
        type);
  }
}
