package org.mlir4j.dialects.tensor;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The number of dimensions. */
@Op("tensor.rank")
@Format("$tensor attr-dict `:` type($tensor)")
public abstract class RankOp extends Operation implements Pure {
  @Operand(TensorType.class)
  public abstract Value tensor();

  @Result(value = Is.Index.class, label = "rank")
  public abstract Value result();

  /** rank(x) → the rank in x's type */
  @Fold
  @Nullable FoldResult known() {
    return tensor().type() instanceof RankedTensorType type
        ? MixedValues.index(context(), type.rank())
        : null;
  }
}
