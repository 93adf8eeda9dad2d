package org.mlir4j.fortran.cg;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** {@code fir.embox}, spelled out. */
@Op("fircg.ext_embox")
@Format(
    "$base (`(` $shape^ `)`)? (`origin` $shift^)? (`[` $slice^ `]`)? (`path` $subcomponent^)? (`substr` $substr^)? (`typeparams` $lenParams^)? (`source_box` $sourceBox^)? attr-dict `:` functional-type(operands, results)")
public abstract class XEmboxOp extends SectionOp {
  @Operand(Holds.Integral.class)
  public abstract OperandRange substr();

  @Operand(Holds.Integral.class)
  public abstract OperandRange lenParams();

  @Operand(Holds.Descriptor.class)
  public abstract @Nullable Value sourceBox();

  @Property(name = "allocator_idx")
  public abstract @Nullable Integer allocator();

  @Result(Holds.Descriptor.class)
  public abstract Value res();

  @Override
  public List<Value> substring() {
    return substr();
  }

  @Override
  protected void verifySelf() {
    require(base().type() instanceof AddressType, "the first operand must be an address");
  }
}
