package org.mlir4j.fortran.cg;

import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** {@code fir.array_coor}, spelled out. */
@Op("fircg.ext_array_coor")
@Format(
    "$base (`(` $shape^ `)`)? (`origin` $shift^)? (`[` $slice^ `]`)? (`path` $subcomponent^)? `<` $indices `>` (`typeparams` $lenParams^)? attr-dict `:` functional-type(operands, results)")
public abstract class XArrayCoorOp extends SectionOp {
  @Operand(Holds.Coordinate.class)
  public abstract OperandRange indices();

  @Operand(Holds.Integral.class)
  public abstract OperandRange lenParams();

  @Result(ReferenceType.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    require(
        base().type() instanceof AddressType || base().type() instanceof BaseBoxType,
        "the first operand must be an address or a descriptor");
  }
}
