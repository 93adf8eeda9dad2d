package org.mlir4j.dialects.tensor;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** A tensor whose elements are all one value. */
@Op("tensor.splat")
@Format("$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)")
public abstract class SplatOp extends Operation implements Pure {
  @Operand
  @TypeOf(value = "aggregate", by = By.ElementType.class)
  public abstract Value input();

  @Operand(Is.Index.class)
  public abstract OperandRange dynamicSizes();

  @Result(value = RankedTensorType.class, label = "splat")
  public abstract Value aggregate();

  @Override
  protected void verifySelf() {
    ShapeChecks.verifyDynamicSizes(this, Tensor.typeOf(aggregate()), dynamicSizes().size());
  }

  /** splat(c) → dense<c> */
  @Fold
  @Nullable FoldResult constant() {
    Attribute element = input().constant();
    RankedTensorType type = Tensor.typeOf(aggregate());
    return (element instanceof IntegerAttr || element instanceof FloatAttr)
            && Shapes.isCountable(type)
        ? DenseElementsAttr.splat(type, element)
        : null;
  }
}
