package org.mlir4j.dialects.tensor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * A tensor with elements added at both ends of each dimension, which a block computes from their
 * indices.
 */
@Op(value = "tensor.pad", implicitTerminator = "tensor.yield")
@Format(
    value =
        "$source (`nofold` $nofold^)? `low` `` custom<DynamicIndexList>($low, $static_low) `high` `` custom<DynamicIndexList>($high, $static_high) $region attr-dict `:` type($source) `to` type($result)",
    custom = DynamicIndexList.class)
public abstract class PadOp extends Operation implements Pure {
  @Operand(RankedTensorType.class)
  public abstract Value source();

  @Operand(Is.Index.class)
  public abstract OperandRange low();

  @Operand(Is.Index.class)
  public abstract OperandRange high();

  @Property(name = "static_low")
  public abstract long[] staticLow();

  @Property(name = "static_high")
  public abstract long[] staticHigh();

  @Property
  public abstract boolean nofold();

  @Result(value = RankedTensorType.class, label = "padded")
  public abstract Value result();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  /** How many elements each dimension gains at its start. */
  public final List<FoldResult> lowPadding() {
    return MixedValues.of(context(), staticLow(), low());
  }

  /** How many elements each dimension gains at its end. */
  public final List<FoldResult> highPadding() {
    return MixedValues.of(context(), staticHigh(), high());
  }

  /** The constant, or the value from outside the block, that all added elements are; or null. */
  public final @Nullable FoldResult uniformElement() {
    Value element = region().entry().terminator().operandAt(0);
    Attribute constant = element.constant();
    return constant != null ? constant : region().defines(element) ? null : element;
  }

  abstract void setStaticLow(long[] padding);

  abstract void setStaticHigh(long[] padding);

  final void setPadded(Value source, List<FoldResult> low, List<FoldResult> high) {
    useAt(0).set(source);
    low().assign(MixedValues.dynamics(low));
    high().assign(MixedValues.dynamics(high));
    setStaticLow(MixedValues.statics(low));
    setStaticHigh(MixedValues.statics(high));
  }

  /** The shape of a tensor with padding, as far as static sizes tell. */
  static long[] paddedShape(RankedTensorType source, long[] low, long[] high) {
    long[] shape = source.shape();
    for (int i = 0; i < shape.length; i++) {
      shape[i] = ShapedType.plus(shape[i], ShapedType.plus(low[i], high[i]));
    }
    return shape;
  }

  @Override
  protected void verifySelf() {
    RankedTensorType from = Tensor.typeOf(source());
    RankedTensorType to = Tensor.typeOf(result());
    MixedValues.verify(this, "low paddings", from.rank(), staticLow(), low());
    MixedValues.verify(this, "high paddings", from.rank(), staticHigh(), high());
    if (from.rank() != to.rank()) {
      throw error("%s and %s differ in rank", from, to);
    }
    int overflowing = overflowingDimension(from, staticLow(), staticHigh());
    if (overflowing >= 0) {
      throw error("the padded size of dimension %s overflows", overflowing);
    }
    long[] shape = paddedShape(from, staticLow(), staticHigh());
    for (int i = 0; i < shape.length; i++) {
      if (shape[i] != ShapedType.DYNAMIC && shape[i] != to.size(i)) {
        throw error("padding gives dimension %s the size %s, unlike in %s", i, shape[i], to);
      }
    }
  }

  @Override
  protected void verifyRegions() {
    Constraints.verifyElementBody(this, region().entry(), Tensor.typeOf(result()));
  }

  /** pad(x) : the static type of x → x, unless it shifts the elements */
  @Fold
  @Nullable Value dropIdentity() {
    return source().type() == result().type()
            && !nofold()
            && Tensor.typeOf(source()).hasStaticShape()
            && !MixedValues.anyNegative(lowPadding())
            && !MixedValues.anyNegative(highPadding())
        ? source()
        : null;
  }

  /** The first dimension whose padded size is constant but too large to state, or -1. */
  static int overflowingDimension(RankedTensorType from, long[] low, long[] high) {
    long[] shape = paddedShape(from, low, high);
    for (int i = 0; i < shape.length; i++) {
      if (shape[i] == ShapedType.DYNAMIC
          && !from.isDynamic(i)
          && low[i] != ShapedType.DYNAMIC
          && high[i] != ShapedType.DYNAMIC) {
        return i;
      }
    }
    return -1;
  }
}
