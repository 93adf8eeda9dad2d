package org.mlir4j.ods.irdl;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** What is asked of a region: the types of its arguments, and how many blocks it has. */
@Op(value = "irdl.region", parents = "irdl.operation")
@Format(
    "`` (`(` $entryBlockArgs $constrainedArguments^ `)`)? `` (` ` `with` `size` $numberOfBlocks^)? attr-dict")
public abstract class RegionOp extends Operation {
  @Operand(Handle.OfAttribute.class)
  public abstract OperandRange entryBlockArgs();

  @Property(As.I32.class)
  public abstract @Nullable Integer numberOfBlocks();

  /** Whether the arguments are listed. If not, any will do. */
  @Property
  public abstract boolean constrainedArguments();

  @Result(Handle.OfRegion.class)
  public abstract Value output();

  @Override
  protected void verifySelf() {
    Integer blocks = numberOfBlocks();
    if (blocks != null && blocks < 1) {
      throw error("its size must be at least 1, not %s", blocks);
    }
  }
}
