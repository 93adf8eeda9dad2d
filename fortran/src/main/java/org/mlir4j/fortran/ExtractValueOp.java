package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * A part of a value. A component is given by its position, or by its name and then its derived
 * type.
 */
@Op("fir.extract_value")
@Format("$adt `,` $coor attr-dict `:` functional-type(operands, results)")
public abstract class ExtractValueOp extends FirOp implements NoMemoryEffect {
  @Operand(Holds.Composite.class)
  public abstract Value adt();

  @Property
  public abstract ArrayAttr coor();

  @Result
  public abstract Value res();
}
