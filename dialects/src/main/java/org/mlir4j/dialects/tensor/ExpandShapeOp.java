package org.mlir4j.dialects.tensor;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** A tensor with dimensions split. */
@Op("tensor.expand_shape")
@Format(
    value =
        "$src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape) attr-dict `:` type($src) `into` type($result)",
    custom = DynamicIndexList.class)
public abstract class ExpandShapeOp extends ReassociatingOp {
  @Operand(value = Is.Index.class, name = "output_shape")
  public abstract OperandRange outputShape();

  @Property(name = "static_output_shape")
  public abstract long[] staticOutputShape();

  @Override
  public List<FoldResult> expandedSizes() {
    return MixedValues.of(context(), staticOutputShape(), outputShape());
  }

  @Override
  public boolean expands() {
    return true;
  }

  @Override
  protected void verifySelf() {
    super.verifySelf();
    MixedValues.verify(this, "output sizes", type().rank(), staticOutputShape(), outputShape());
  }

  /**
   * expand(cast(x), constants) → cast(expand(cast(x))), static in each dimension that is static in
   * x
   */
  @Canonicalize
  @Nullable Value skipCast(Rewriter rewriter) {
    Value exact = CastOp.skip(src());
    if (exact == src()) {
      return null;
    }
    List<FoldResult> sizes = expandedSizes();
    List<FoldResult> known = MixedValues.constifiedIfNonNegative(sizes);
    Reassociation groups = reassociation();
    RankedTensorType from = Tensor.typeOf(exact);
    for (int i = 0; i < groups.size(); i++) {
      if (!from.isDynamic(i)) {
        groups.group(i).forEach(dimension -> sizes.set(dimension, known.get(dimension)));
      }
    }
    long[] shape = MixedValues.statics(sizes);
    if (Arrays.equals(shape, staticOutputShape())
        || Arrays.stream(shape).anyMatch(size -> size < 0 && size != ShapedType.DYNAMIC)) {
      return null;
    }
    RankedTensorType narrow = from.withShape(groups.collapse(shape));
    RankedTensorType wide = type().withShape(shape);
    return CastOp.isValid(narrow, from) && CastOp.isValid(wide, type())
        ? cast(
            rewriter,
            Tensor.expandShape(rewriter, wide, Tensor.cast(rewriter, narrow, src()), groups, sizes))
        : null;
  }
}
