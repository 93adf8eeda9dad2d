package org.mlir4j.linalg.shape;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A shape that is known at compile time. */
@Op("shape.const_shape")
public abstract class ConstShapeOp extends Operation implements ConstantLike {
  @Property
  public abstract DenseElementsAttr shape();

  @Result(Kinds.AnyShape.class)
  public abstract Value result();

  /** The extents. */
  public final long[] extents() {
    return Extents.of(shape());
  }

  @Override
  public @Nullable Attribute constantValue() {
    return attribute("shape");
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    in.attributes(state);
    long[] extents =
        in
            .delimited(
                '[',
                () -> in.attribute() instanceof IntegerAttr extent ? extent.longValue() : fail(in),
                ']')
            .stream()
            .mapToLong(Long::longValue)
            .toArray();
    in.expect(':');
    state.setProperty("shape", Extents.attribute(in.context(), extents)).addResult(in.type());
  }

  private static long fail(OpParser in) {
    throw in.error("an extent must be an integer");
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ')
        .printAttributes(this, "shape")
        .print('[')
        .printSeparated(extents())
        .print("] : ")
        .print(result().type());
  }

  static boolean fits(DenseElementsAttr extents, Type type) {
    return !(type instanceof RankedTensorType tensor)
        || tensor.isDynamic(0)
        || tensor.size(0) == extents.type().elementCount();
  }

  @Override
  protected void verifySelf() {
    if (!(shape().type().elementType() instanceof IndexType)) {
      throw error("its extents must be of type index");
    }
    if (!fits(shape(), result().type())) {
      throw error("%s cannot hold %s extents", result().type(), shape().type().elementCount());
    }
  }

  /** cast(const_shape) : tensor<n> → const_shape : tensor<n> */
  @Canonicalize
  static @Nullable Value absorbCast(org.mlir4j.dialects.tensor.CastOp cast, Rewriter rewriter) {
    Value result = cast.resultAt(0);
    return cast.source().definingOp() instanceof ConstShapeOp constant
            && Kinds.isExtentTensor(result.type())
            && Extents.rankOf(result) == constant.shape().type().elementCount()
        ? Shape.constShape(rewriter, result.type(), constant.shape())
        : null;
  }
}
