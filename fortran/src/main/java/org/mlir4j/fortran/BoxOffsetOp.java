package org.mlir4j.fortran;

import org.mlir4j.fortran.attribute.BoxField;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxCharType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Where a descriptor in memory keeps one of its addresses. */
@Op("fir.box_offset")
@Format("$box_ref $field attr-dict `:` functional-type(operands, results)")
public abstract class BoxOffsetOp extends FirOp implements NoMemoryEffect {
  @Operand(value = Holds.Address.class, name = "box_ref")
  public abstract Value boxRef();

  @Property
  public abstract BoxField field();

  @Result(Holds.PartAddress.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    Type type = FirTypes.pointeeOrSelf(boxRef().type());
    require(
        type instanceof BaseBoxType || type instanceof BoxCharType,
        "the operand must be the address of a descriptor or of a !fir.boxchar");
    require(
        field() == BoxField.BASE_ADDR || (type instanceof BaseBoxType box && box.hasAddendum()),
        "only the descriptor of a derived or unlimited polymorphic type names a derived type");
  }
}
