package org.mlir4j.dialects.vector;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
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
    if (!isValid(from, to)) {
      throw error("%s and %s do not have the same elements", from, to);
    }
  }

  /** Whether both types are vectors with equally many elements of one type. */
  public static boolean isValid(Type from, Type to) {
    return from instanceof VectorType a
        && to instanceof VectorType b
        && a.elementType() == b.elementType()
        && a.elementCount() == b.elementCount()
        && scalableCount(a) == scalableCount(b);
  }

  private static int scalableCount(VectorType type) {
    int count = 0;
    for (int i = 0; i < type.rank(); i++) {
      count += type.isScalable(i) ? 1 : 0;
    }
    return count;
  }

  /** cast(cast(x)) → cast(x) */
  @Fold
  boolean merge() {
    if (!(source().definingOp() instanceof ShapeCastOp inner)
        || inner.source() == source()
        || source().type() == result().type()) {
      return false;
    }
    useAt(0).set(inner.source());
    return true;
  }

  /** cast(transpose(x)) → cast(x), if the transpose keeps the order of the elements */
  @Fold
  boolean skipTranspose() {
    if (!(source().definingOp() instanceof TransposeOp inner)
        || inner.vector() == source()
        || !inner.keepsOrder()) {
      return false;
    }
    useAt(0).set(inner.vector());
    return true;
  }

  /** cast(broadcast(x : T)) : T → x */
  @Fold
  @Nullable Value undoBroadcast() {
    return source().definingOp() instanceof BroadcastOp inner
            && inner.source().type() == result().type()
        ? inner.source()
        : null;
  }

  /** cast(c) → c in the new shape */
  @Fold
  @Nullable Attribute ofConstant() {
    return source().constant() instanceof DenseElementsAttr dense && !dense.isSplat()
        ? dense.withType(Vector.typeOf(result()))
        : Elements.uniform(source(), result().type());
  }

  /**
   * cast(broadcast(x)) → cast(x) if nothing was repeated, or else broadcast(x) if that repeats
   * alike
   */
  @Canonicalize
  @Nullable Value ofBroadcast(Rewriter rewriter) {
    if (!(source().definingOp() instanceof BroadcastOp inner)) {
      return null;
    }
    Type from = inner.source().type();
    VectorType to = Vector.typeOf(result());
    if (isValid(from, to)) {
      return Vector.shapeCast(rewriter, to, inner.source());
    }
    VectorType middle = Vector.typeOf(source());
    boolean alike = BroadcastOp.isValid(from, to);
    for (int back = 1; alike && back <= Vector.rankOf(from); back++) {
      alike =
          Extent.of((VectorType) from, Vector.rankOf(from) - back).isUnit()
              || isValid(tail(middle, back - 1), tail(to, back - 1));
    }
    return alike ? Vector.broadcast(rewriter, to, inner.source()) : null;
  }

  private static VectorType tail(VectorType type, int rank) {
    return Extent.vector(
        type.elementType(), Extent.of(type).subList(type.rank() - rank, type.rank()));
  }
}
