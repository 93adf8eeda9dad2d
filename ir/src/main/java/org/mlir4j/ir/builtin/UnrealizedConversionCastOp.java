package org.mlir4j.ir.builtin;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Stands for a conversion between types that a later step will make real or make needless. */
@Op("builtin.unrealized_conversion_cast")
@Format("($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict")
public abstract class UnrealizedConversionCastOp extends Operation implements Pure, Cast {
  @Operand
  public abstract OperandRange inputs();

  @Result
  public abstract List<Value> outputs();

  @Override
  protected void verifySelf() {
    if (resultCount() == 0) {
      throw error("it needs at least one result");
    }
  }

  /** cast(cast(x : T) : U) : T → x */
  @Fold
  @Nullable List<Value> cancel() {
    return !inputs().isEmpty()
            && inputs().getFirst().definingOp() instanceof UnrealizedConversionCastOp inner
            && inner.outputs().equals(inputs())
            && Value.haveSameTypes(inner.inputs(), outputs())
        ? inner.inputs()
        : null;
  }
}
