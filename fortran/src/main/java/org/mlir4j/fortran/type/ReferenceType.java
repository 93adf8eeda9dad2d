package org.mlir4j.fortran.type;

import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** The address of a variable. */
@TypeDef("fir.ref")
public abstract class ReferenceType extends AddressType {
  @Property
  public abstract boolean isVolatile();

  /** The type, not volatile. */
  public static ReferenceType get(Type element) {
    return get(element, false);
  }

  /** The type. */
  public static ReferenceType get(Type element, boolean isVolatile) {
    return Fir.referenceType(element.context(), element, isVolatile);
  }

  @Override
  public ReferenceType pointingTo(Type element) {
    return get(element, isVolatile());
  }

  @Override
  public void verifySelf() {
    verifyHoldsData(elementType());
    refuse(
        elementType() instanceof ReferenceType || elementType() instanceof TypeDescType,
        elementType());
  }

  @Parse
  static ReferenceType parse(Parser in) {
    in.expect('<');
    return get(in.type(), parseVolatility(in));
  }

  @Override
  public void printSyntax(Printer out) {
    printWithVolatility(out, elementType(), isVolatile());
  }
}
