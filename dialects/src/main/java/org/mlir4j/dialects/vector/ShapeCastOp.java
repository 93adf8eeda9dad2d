package org.mlir4j.dialects.vector;

import java.util.stream.IntStream;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The same elements, in the same order, in another shape. */
@Op("vector.shape_cast")
@Format("$source attr-dict `:` type($source) `to` type($result)")
public abstract class ShapeCastOp extends Operation implements Pure, Cast {
  @Operand(VectorType.class)
  public abstract Value source();

  @Result(VectorType.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    VectorType from = (VectorType) source().type();
    VectorType to = (VectorType) result().type();
    if (from.elementType() != to.elementType()
        || from.elementCount() != to.elementCount()
        || scalableCount(from) != scalableCount(to)) {
      throw error("%s and %s do not have the same elements", from, to);
    }
  }

  private static long scalableCount(VectorType type) {
    return IntStream.range(0, type.rank()).filter(type::isScalable).count();
  }

  /** cast(cast(x)) → cast(x) */
  @Fold
  boolean merge() {
    if (!(source().definingOp() instanceof ShapeCastOp inner) || inner.source() == source()) {
      return false;
    }
    useAt(0).set(inner.source());
    return true;
  }
}
