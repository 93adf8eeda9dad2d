package org.mlir4j.fortran;

import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** An array value with one element replaced. */
@Op("fir.array_update")
@Format(
    "$sequence `,` $merge `,` $indices (`typeparams` $typeparams^)? attr-dict `:` functional-type(operands, results)")
public abstract class ArrayUpdateOp extends ArrayElementOp {
  @Operand
  public abstract Value merge();

  @Override
  @Operand(Holds.Coordinate.class)
  public abstract OperandRange indices();

  @Override
  @Operand(Holds.Integral.class)
  public abstract OperandRange typeparams();

  @Result(SequenceType.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    require(
        !(merge().type() instanceof AddressType),
        "the new element must be a value, not an address");
    verifyPath(merge().type());
  }
}
