package org.mlir4j.gpu;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.rewrite.range.InfersRange;
import org.mlir4j.rewrite.range.IntegerRange;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** The value that one lane of the subgroup has. */
@Op("gpu.subgroup_broadcast")
@Format("$src `,` $broadcast_type ($lane^)? attr-dict `:` type($result)")
public abstract class SubgroupBroadcastOp extends Operation
    implements NoMemoryEffect, Elementwise, Speculatable, InfersRange {
  /** Which lane is read. */
  @Enumeration(attribute = "gpu.broadcast", width = 32, brackets = false)
  public enum Source {
    FIRST_ACTIVE_LANE,
    SPECIFIC_LANE
  }

  @Operand
  public abstract Value src();

  @Operand(Is.I32.class)
  public abstract @Nullable Value lane();

  @Property(name = "broadcast_type")
  public abstract Source broadcastType();

  @Result
  @TypeOf("src")
  public abstract Value result();

  @Override
  public boolean isSpeculatable() {
    return broadcastType() == Source.SPECIFIC_LANE;
  }

  @Override
  public IntegerRange rangeOf(Value value, Function<Value, IntegerRange> operands) {
    return operands.apply(src());
  }

  @Override
  protected void verifySelf() {
    if ((lane() != null) != (broadcastType() == Source.SPECIFIC_LANE)) {
      throw error("it takes a lane exactly if it is 'specific_lane'");
    }
  }

  /** broadcast(broadcast(x)) → broadcast(x) */
  @Fold
  @Nullable Value alreadyUniform() {
    return src().definingOp() instanceof SubgroupBroadcastOp ? src() : null;
  }
}
