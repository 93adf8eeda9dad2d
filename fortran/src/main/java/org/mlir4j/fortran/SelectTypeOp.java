package org.mlir4j.fortran;

import org.mlir4j.fortran.attribute.TypeGuardAttr;
import org.mlir4j.fortran.type.BoxType;
import org.mlir4j.fortran.type.ClassType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.schema.Op;

/** Fortran's {@code select type}: the most specific case that fits is taken, wherever it stands. */
@Op("fir.select_type")
public abstract class SelectTypeOp extends SelectionOp {
  @Override
  boolean takes(Attribute tag) {
    return tag instanceof TypeGuardAttr;
  }

  @Override
  protected void verifySelf() {
    require(
        selector().type() instanceof ClassType
            || (selector().type() instanceof BoxType box && box.scalar() instanceof NoneType),
        "the selector must be polymorphic");
    super.verifySelf();
  }
}
