package org.mlir4j.linalg.script;

import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Makes each structured op work on packed operands. A size of 0 leaves a loop whole. */
@Op("transform.structured.pack")
@Format(
    value =
        "$target `packed_sizes` `=` custom<DynamicIndexList>($packed_sizes, $static_packed_sizes) attr-dict `:` functional-type(operands, results)",
    custom = DynamicIndexList.class)
public abstract class StructuredPackOp extends RewritingOp {
  @Operand(value = HandleType.OpHandle.class, name = "packed_sizes")
  public abstract OperandRange packedSizes();

  @Property(name = "static_packed_sizes", byDefault = "array<i64>")
  public abstract long[] staticPackedSizes();

  @Result(value = HandleType.OpHandle.class, name = "packed_op")
  public abstract Value packedOp();

  @Override
  protected void verifySelf() {
    MixedValues.verify(
        this, "sizes", staticPackedSizes().length, staticPackedSizes(), packedSizes());
  }
}
