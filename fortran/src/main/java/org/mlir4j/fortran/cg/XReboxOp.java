package org.mlir4j.fortran.cg;

import java.util.List;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** {@code fir.rebox}, spelled out. */
@Op("fircg.ext_rebox")
@Format(
    "$base (`(` $shape^ `)`)? (`origin` $shift^)? (`[` $slice^ `]`)? (`path` $subcomponent^)? (`substr` $substr^)? attr-dict `:` functional-type(operands, results)")
public abstract class XReboxOp extends SectionOp {
  @Operand(Holds.Integral.class)
  public abstract OperandRange substr();

  @Result(Holds.Descriptor.class)
  public abstract Value res();

  @Override
  public List<Value> substring() {
    return substr();
  }

  @Override
  protected void verifySelf() {
    require(base().type() instanceof BaseBoxType, "the first operand must be a descriptor");
  }
}
