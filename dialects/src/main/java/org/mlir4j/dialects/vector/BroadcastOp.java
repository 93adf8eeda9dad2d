package org.mlir4j.dialects.vector;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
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

/**
 * Repeats a scalar or a vector along new leading dimensions, and along its dimensions of one
 * element.
 */
@Op("vector.broadcast")
@Format("$source attr-dict `:` type($source) `to` type($vector)")
public abstract class BroadcastOp extends Operation implements Pure, Cast {
  @Operand
  public abstract Value source();

  @Result(VectorType.class)
  public abstract Value vector();

  /** Whether a value of one type can be broadcast to the other. */
  public static boolean isValid(Type from, VectorType to) {
    if (!(from instanceof VectorType source)) {
      return from == to.elementType();
    }
    int added = to.rank() - source.rank();
    boolean valid = added >= 0 && source.elementType() == to.elementType();
    for (int i = 0; valid && i < source.rank(); i++) {
      Extent extent = Extent.of(source, i);
      valid = extent.isUnit() || extent.equals(Extent.of(to, added + i));
    }
    return valid;
  }

  /** The dimensions of the result that repeat a dimension of one element of the source. */
  public final BitSet stretched() {
    VectorType to = Vector.typeOf(vector());
    int added = to.rank() - Vector.rankOf(source().type());
    BitSet stretched = new BitSet();
    for (int i = added; i < to.rank(); i++) {
      stretched.set(i, !Extent.of(to, i).equals(Extent.of(Vector.typeOf(source()), i - added)));
    }
    return stretched;
  }

  @Override
  protected void verifySelf() {
    if (!isValid(source().type(), Vector.typeOf(vector()))) {
      throw error("%s cannot be broadcast to %s", source().type(), vector().type());
    }
  }

  /** The scalar that a vector is the broadcast of, if it is one. */
  static @Nullable Value scalarOf(Value vector) {
    return vector.definingOp() instanceof BroadcastOp op
            && !(op.source().type() instanceof VectorType)
        ? op.source()
        : null;
  }

  /**
   * What a vector is the broadcast of, if it is one, or a shape cast that only adds leading
   * dimensions.
   */
  static @Nullable Value originOf(Value vector) {
    Operation op = vector.definingOp();
    return op instanceof BroadcastOp
            || (op instanceof ShapeCastOp cast
                && Vector.rankOf(cast.source().type()) <= Vector.rankOf(vector.type())
                && endAlike(cast.source(), vector))
        ? op.operandAt(0)
        : null;
  }

  /** Whether the dimensions of one vector are the last ones of the other. */
  private static boolean endAlike(Value a, Value b) {
    List<Extent> first = Extent.of(a.type());
    List<Extent> second = Extent.of(b.type());
    int shared = Math.min(first.size(), second.size());
    return first.reversed().subList(0, shared).equals(second.reversed().subList(0, shared));
  }

  /** broadcast(shape_cast(x)) → broadcast(x), if the cast only adds or drops leading dimensions */
  @Fold
  boolean skipShapeCast() {
    if (!(source().definingOp() instanceof ShapeCastOp cast)
        || source().type() == vector().type()
        || cast.source() == source()
        || !isValid(cast.source().type(), Vector.typeOf(vector()))
        || !endAlike(cast.source(), source())) {
      return false;
    }
    useAt(0).set(cast.source());
    return true;
  }

  /** broadcast(c) → splat(c) */
  @Fold
  @Nullable Attribute ofConstant() {
    return Elements.uniform(source(), vector().type());
  }

  /** broadcast(broadcast(x)) → broadcast(x) */
  @Canonicalize
  @Nullable Value merge(Rewriter rewriter) {
    return source().definingOp() instanceof BroadcastOp inner && inner != this
        ? Vector.broadcast(rewriter, vector().type(), inner.source())
        : null;
  }
}
