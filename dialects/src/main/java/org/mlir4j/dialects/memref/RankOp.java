package org.mlir4j.dialects.memref;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The number of dimensions. */
@Op("memref.rank")
@Format("$memref attr-dict `:` type($memref)")
public abstract class RankOp extends Operation implements Pure {
  @Operand(BaseMemRefType.class)
  public abstract Value memref();

  @Result(Is.Index.class)
  public abstract Value result();

  /** rank(x) → the rank in x's type */
  @Fold
  @Nullable FoldResult known() {
    return memref().type() instanceof MemRefType type
        ? MixedValues.index(context(), type.rank())
        : null;
  }
}
