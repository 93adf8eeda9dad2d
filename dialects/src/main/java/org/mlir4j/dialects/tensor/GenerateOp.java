package org.mlir4j.dialects.tensor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A tensor whose elements a block computes from their indices. */
@Op(value = "tensor.generate", implicitTerminator = "tensor.yield")
@Format("$dynamicExtents $body attr-dict `:` type($result)")
public abstract class GenerateOp extends Operation implements RecursiveEffects {
  @Operand(Is.Index.class)
  public abstract OperandRange dynamicExtents();

  @Result(value = RankedTensorType.class, label = "generated")
  public abstract Value result();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region body();

  @Override
  protected void verifySelf() {
    ShapeChecks.verifyDynamicSizes(this, Tensor.typeOf(result()), operandCount());
  }

  @Override
  protected void verifyRegions() {
    Constraints.verifyElementBody(this, body().entry(), Tensor.typeOf(result()));
  }

  /** generate(c) : tensor<?> → cast(generate() : tensor<c>) */
  @Canonicalize
  @Nullable Value foldConstantSizes(Rewriter rewriter) {
    RankedTensorType type = Tensor.typeOf(result());
    List<FoldResult> sizes =
        MixedValues.constifiedIfNonNegative(
            MixedValues.of(context(), type.shape(), dynamicExtents()));
    RankedTensorType known = type.withShape(MixedValues.statics(sizes));
    if (known == type) {
      return null;
    }
    Operation exact =
        rewriter.create(
            rewriter
                .state(opName())
                .addOperands(MixedValues.dynamics(sizes))
                .addResult(known)
                .addRegions(1));
    rewriter.moveRegion(body(), exact.regionAt(0));
    return Tensor.cast(rewriter, type, exact.resultAt(0));
  }
}
