package org.mlir4j.dialects.tensor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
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

/** The same tensor, with a type that says more or less about its sizes or rank. */
@Op("tensor.cast")
@Format("$source attr-dict `:` type($source) `to` type($dest)")
public abstract class CastOp extends Operation implements Pure, Cast {
  @Operand(TensorType.class)
  public abstract Value source();

  @Result(value = TensorType.class, label = "cast")
  public abstract Value dest();

  /** Whether a tensor of one type may be cast to the other. */
  public static boolean isValid(TensorType from, TensorType to) {
    return from.elementType() == to.elementType()
        && ShapedType.haveCompatibleShapes(List.of(from, to));
  }

  /** Whether both types are ranked, and the result's says nothing that the source's does not. */
  public final boolean onlyForgets() {
    return Shapes.refines(source().type(), dest().type());
  }

  /** Whether both types are ranked, and the source's says nothing that the result's does not. */
  public final boolean onlyLearns() {
    return Shapes.refines(dest().type(), source().type());
  }

  /** What a value is a cast of, if that cast {@link #onlyForgets}; or else the value. */
  public static Value skip(Value tensor) {
    return tensor.definingOp() instanceof CastOp cast && cast.onlyForgets()
        ? cast.source()
        : tensor;
  }

  @Override
  protected void verifySelf() {
    if (!isValid((TensorType) source().type(), (TensorType) dest().type())) {
      throw error("%s cannot be cast to %s", source().type(), dest().type());
    }
  }

  /** cast(cast(x)) → cast(x), if the type between them asserts nothing more */
  @Canonicalize
  @Nullable Value skipCast(Rewriter rewriter) {
    if (!(source().definingOp() instanceof CastOp inner) || inner == this) {
      return null;
    }
    TensorType ends = Shapes.join((TensorType) inner.source().type(), (TensorType) dest().type());
    return ends != null && Shapes.join(ends, (TensorType) source().type()) == ends
        ? Tensor.cast(rewriter, dest().type(), inner.source())
        : null;
  }
}
