package org.mlir4j.dialects.memref;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** A view that splits dimensions. */
@Op("memref.expand_shape")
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

  /** The type of a strided memref once its dimensions are split into a shape. */
  public static MemRefType typeFor(MemRefType source, Reassociation groups, long[] shape) {
    if (source.hasIdentityLayout()) {
      return MemRefType.get(source.elementType(), shape, null, source.memorySpace());
    }
    StridedLayoutAttr layout = Constraints.strided(source);
    long[] strides = new long[shape.length];
    Arrays.fill(strides, 1);
    for (int i = 0; i < groups.size(); i++) {
      long stride = layout.stride(i);
      for (int dimension : groups.group(i).reversed()) {
        strides[dimension] = stride;
        stride = ShapedType.times(stride, shape[dimension]);
      }
    }
    return MemRefType.get(
        source.elementType(),
        shape,
        StridedLayoutAttr.get(source.context(), layout.offset(), strides),
        source.memorySpace());
  }

  @Override
  public boolean expands() {
    return true;
  }

  @Override
  protected void verifySelf() {
    reassociation().verify(this, type(), sourceType());
    verifyResult(typeFor(sourceType(), reassociation(), type().shape()));
    long[] sizes = staticOutputShape();
    MixedValues.verify(this, "output sizes", type().rank(), sizes, outputShape());
    for (int i = 0; i < sizes.length; i++) {
      if (!type().isDynamic(i) && type().size(i) != sizes[i]) {
        throw error("output size %s must be %s, as in %s", i, type().size(i), type());
      }
    }
  }

  /** expand(cast(x)) → cast(expand(x)), if the sizes are static wherever those of x are */
  @Canonicalize
  @Nullable Value skipCast(Rewriter rewriter) {
    if (!(src().definingOp() instanceof CastOp cast) || !cast.onlyForgets()) {
      return null;
    }
    MemRefType from = MemRef.typeOf(cast.source());
    List<FoldResult> sizes = MixedValues.constifiedIfNonNegative(expandedSizes());
    long[] shape = MixedValues.statics(sizes);
    if (!Arrays.equals(reassociation().collapse(shape), from.shape())) {
      return null;
    }
    MemRefType exact = typeFor(from, reassociation(), shape);
    return CastOp.isValid(exact, type())
        ? cast(rewriter, MemRef.expandShape(rewriter, exact, cast.source(), reassociation(), sizes))
        : null;
  }
}
