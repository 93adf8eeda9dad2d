package org.mlir4j.linalg.script;

import java.util.List;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.transform.OperandPacking;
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
public abstract class StructuredPackOp extends RewritingOp implements Applicable {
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

  @Override
  public void apply(Application run) {
    run.forEach(
        target(),
        StructuredOp.class,
        op -> {
          List<FoldResult> sizes = run.sizes(staticPackedSizes(), packedSizes(), op);
          run.add(
              packedOp(), run.attempt(() -> OperandPacking.pack(run.rewriter(), op, sizes)).op());
        });
  }
}
