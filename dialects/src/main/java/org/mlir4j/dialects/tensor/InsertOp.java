package org.mlir4j.dialects.tensor;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** A tensor with one element replaced. */
@Op("tensor.insert")
@Format("$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)")
public abstract class InsertOp extends Operation implements Pure, DestinationStyle {
  @Operand
  @TypeOf(value = "dest", by = By.ElementType.class)
  public abstract Value scalar();

  @Operand(RankedTensorType.class)
  public abstract Value dest();

  @Operand(Is.Index.class)
  public abstract OperandRange indices();

  @Result(label = "inserted")
  @TypeOf("dest")
  public abstract Value result();

  @Override
  public Value initOf(int result) {
    return dest();
  }

  @Override
  protected void verifySelf() {
    ShapeChecks.verifyIndexCount(this, Tensor.typeOf(dest()), operandCount() - 2);
  }

  /** insert(c, dense<c>) → dense<c> */
  @Fold
  @Nullable FoldResult dropRedundant() {
    return dest().constant() instanceof DenseElementsAttr dense
            && dense.isSplat()
            && dense.elementCount() > 0
            && dense.elementAt(0) == scalar().constant()
        ? dense
        : null;
  }

  /** insert(e, cast(x)) → cast(insert(e, x)) */
  @Canonicalize
  @Nullable Value skipCast(Rewriter rewriter) {
    Value exact = CastOp.skip(dest());
    if (exact == dest()) {
      return null;
    }
    List<Value> operands = new ArrayList<>(allOperands());
    operands.set(1, exact);
    return Tensor.cast(
        rewriter,
        result().type(),
        rewriter.insert(copyWith(operands, List.of(exact.type()))).resultAt(0));
  }
}
