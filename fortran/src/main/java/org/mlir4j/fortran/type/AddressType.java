package org.mlir4j.fortran.type;

import org.mlir4j.ir.Type;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The address of a value. */
@Format("`<` $elementType `>`")
public abstract class AddressType extends FirType {
  @Property
  public abstract Type elementType();

  /** An address of the same sort, of another type. */
  public abstract AddressType pointingTo(Type element);
}
