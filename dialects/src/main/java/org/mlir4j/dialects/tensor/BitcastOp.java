package org.mlir4j.dialects.tensor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A tensor with the bits of each element read as another type of the same width. */
@Op("tensor.bitcast")
@Format("$source attr-dict `:` type($source) `to` type($dest)")
public abstract class BitcastOp extends Operation implements Pure, Cast {
  @Operand(Constraints.OfBits.class)
  public abstract Value source();

  @Result(Constraints.OfBits.class)
  public abstract Value dest();

  private static boolean isValid(Type from, Type to) {
    return width(from) == width(to) && ShapedType.haveCompatibleShapes(List.of(from, to));
  }

  private static int width(Type tensor) {
    return ((TensorType) tensor).elementType().bitWidth();
  }

  @Override
  protected void verifySelf() {
    if (!isValid(source().type(), dest().type())) {
      throw error(
          "%s and %s differ in shape or in the width of their elements",
          source().type(), dest().type());
    }
  }

  /** bitcast(bitcast(x)) → bitcast(x) */
  @Canonicalize
  @Nullable Value skipBitcast(Rewriter rewriter) {
    return source().definingOp() instanceof BitcastOp inner
            && inner != this
            && isValid(inner.source().type(), dest().type())
        ? Tensor.bitcast(rewriter, dest().type(), inner.source())
        : null;
  }
}
