package org.mlir4j.fortran.type;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** Numbers that the calling convention passes in one vector register. */
@TypeDef("fir.vector")
@Format("`<` $length `` `:` `` $elementType `>`")
public abstract class FirVectorType extends FirType {
  @Property
  public abstract long length();

  @Property
  public abstract Type elementType();

  @Override
  public void verifySelf() {
    refuse(
        !(elementType() instanceof FloatType || FirTypes.isInteger(elementType())), elementType());
  }
}
