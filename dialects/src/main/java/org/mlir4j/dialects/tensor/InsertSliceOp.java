package org.mlir4j.dialects.tensor;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.Slice;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** A tensor with a slice replaced. */
@Op("tensor.insert_slice")
public abstract class InsertSliceOp extends SliceInsertionOp implements Pure, DestinationStyle {
  @Result(label = "inserted_slice")
  @TypeOf("dest")
  public abstract Value result();

  @Override
  public Value initOf(int result) {
    return dest();
  }

  @Override
  final boolean replaceBy(Rewriter rewriter, Type partType, Value part, Value whole, Slice slice) {
    return rewriter.replace(
        this,
        Tensor.castTo(
            rewriter,
            result().type(),
            Tensor.insertSlice(rewriter, Tensor.castTo(rewriter, partType, part), whole, slice)));
  }

  /** insert_slice(p, x, all of x) → p */
  @Fold
  @Nullable Value dropWhole() {
    return source().type() == dest().type() && slice().covers(Tensor.typeOf(dest()))
        ? source()
        : null;
  }

  /** insert_slice(q, insert_slice(p, x, s), s) → insert_slice(q, x, s) */
  @Fold
  boolean skipOverwritten() {
    if (!(dest().definingOp() instanceof InsertSliceOp earlier)
        || earlier.dest() == dest()
        || earlier.source().type() != source().type()
        || !slice().isSameAs(earlier.slice())) {
      return false;
    }
    useAt(1).set(earlier.dest());
    return true;
  }

  /** insert_slice(extract_slice(x, s), x, s) → x */
  @Fold
  @Nullable Value dropRoundTrip() {
    return source().definingOp() instanceof ExtractSliceOp taken
            && taken.source() == dest()
            && slice().isSameAs(taken.slice())
        ? dest()
        : null;
  }

  /** insert_slice(p, x, an empty slice) → x */
  @Fold
  @Nullable Value dropEmpty() {
    long[] sizes = staticSizes();
    for (int i = 0, next = 0; i < sizes.length; i++) {
      if (sizes[i] == ShapedType.DYNAMIC ? sizes().get(next++).isZero() : sizes[i] == 0) {
        return dest();
      }
    }
    return null;
  }
}
