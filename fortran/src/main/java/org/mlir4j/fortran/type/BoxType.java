package org.mlir4j.fortran.type;

import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.TypeDef;

/** A descriptor of an entity that is not polymorphic. */
@TypeDef("fir.box")
public abstract class BoxType extends BaseBoxType {
  /** The type, not volatile. */
  public static BoxType get(Type element) {
    return Fir.boxType(element.context(), element, false);
  }

  @Override
  public BoxType describing(Type element, boolean isVolatile) {
    return Fir.boxType(context(), element, isVolatile);
  }

  @Override
  public void verifySelf() {
    refuse(elementType() instanceof BaseBoxType, elementType());
  }

  @Parse
  static BoxType parse(Parser in) {
    in.expect('<');
    return Fir.boxType(in.context(), in.type(), parseVolatility(in));
  }
}
