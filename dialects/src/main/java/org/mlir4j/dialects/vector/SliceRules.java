package org.mlir4j.dialects.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;

/** The folds and canonicalizations of the two ops on strided slices. */
final class SliceRules {
  private SliceRules() {}

  /** slice(v) → v, if that is all of v; slice(c) → that part of c */
  @Fold
  static @Nullable FoldResult wholeOrConstant(ExtractStridedSliceOp op) {
    if (op.source().type() == op.result().type()) {
      return op.source();
    }
    return op.source().constant() instanceof DenseElementsAttr
        ? Elements.part(op.source(), op.offsets(), op.result().type())
        : null;
  }

  /** slice(insert_slice(x, v, p), o) → slice(x, o - p), if that lies in x */
  @Fold
  static boolean ofInsert(ExtractStridedSliceOp op) {
    if (!(op.source().definingOp() instanceof InsertStridedSliceOp)) {
      return false;
    }
    VectorType type = Vector.typeOf(op.result());
    long[] offsets = Arrays.copyOf(op.offsets(), type.rank());
    InsertStridedSliceOp insert = StridedSlices.insertOf(op.source(), offsets, type.shape());
    if (insert == null
        || Vector.rankOf(insert.valueToStore().type()) != type.rank()
        || insert.valueToStore() == op.source()) {
      return false;
    }
    op.useAt(0).set(insert.valueToStore());
    op.setAttribute(
        "offsets",
        new IntegerList()
            .encode(
                op.context(),
                Arrays.copyOf(
                    StridedSlices.minus(offsets, insert.offsets()), op.offsets().length)));
    return true;
  }

  /** slice(broadcast(x)) → broadcast(slice(x)) */
  @Canonicalize
  static @Nullable Value ofBroadcast(ExtractStridedSliceOp op, Rewriter rewriter) {
    if (!(op.source().definingOp() instanceof BroadcastOp broadcast)) {
      return null;
    }
    VectorType type = Vector.typeOf(op.result());
    Value source = broadcast.source();
    if (!BroadcastOp.isValid(source.type(), type)) {
      VectorType from = Vector.typeOf(source);
      int added = type.rank() - from.rank();
      long[] offsets = Arrays.copyOfRange(op.offsets(), added, op.offsets().length);
      long[] sizes = Arrays.copyOfRange(op.sizes(), added, op.sizes().length);
      for (int i = 0; i < sizes.length; i++) {
        if (from.size(i) == 1) {
          offsets[i] = 0;
          sizes[i] = 1;
        }
      }
      source = Vector.extractStridedSlice(rewriter, source, offsets, sizes);
    }
    return Vector.broadcast(rewriter, type, source);
  }

  /** slice(v, o) → shape_cast(v[o]), if its sizes are 1 and then whole */
  @Canonicalize
  static @Nullable Value toExtract(ExtractStridedSliceOp op, Rewriter rewriter) {
    VectorType whole = Vector.typeOf(op.source());
    long[] sizes = op.sizes();
    int depth = sizes.length;
    while (depth > 0 && sizes[depth - 1] == whole.size(depth - 1)) {
      depth--;
    }
    if (depth == 0
        || depth == whole.rank()
        || VectorType.isScalable(whole)
        || Arrays.stream(sizes, 0, depth).anyMatch(size -> size != 1)) {
      return null;
    }
    while (depth < sizes.length - 1 && sizes[depth] == 1) {
      depth++;
    }
    return Vector.shapeCast(
        rewriter,
        op.result().type(),
        Vector.extract(rewriter, op.source(), Arrays.copyOf(op.offsets(), depth)));
  }

  /** insert_slice(x, v) → x, if x is as large as v */
  @Fold
  static @Nullable Value whole(InsertStridedSliceOp op) {
    return op.valueToStore().type() == op.result().type() ? op.valueToStore() : null;
  }

  /** insert_slice(splat(s), splat(s)) → splat(s); insert_slice(slice(v, o), v, o) → v */
  @Canonicalize
  static @Nullable Value unchanged(InsertStridedSliceOp op, Rewriter unused) {
    Value scalar = BroadcastOp.scalarOf(op.valueToStore());
    return (scalar != null && scalar == BroadcastOp.scalarOf(op.dest()))
            || (op.valueToStore().definingOp() instanceof ExtractStridedSliceOp slice
                && slice.source() == op.dest()
                && Arrays.equals(slice.offsets(), op.offsets()))
        ? op.dest()
        : null;
  }

  /** insert_slice(c, d) → the constant */
  @Canonicalize
  static @Nullable Value ofConstants(InsertStridedSliceOp op, Rewriter rewriter) {
    Attribute constant =
        op.dest().constant() == null
                || (Positions.count(op.dest().type()) > Elements.COPY_LIMIT
                    && !op.dest().hasOneUse())
            ? null
            : Elements.replacing(op.dest(), op.offsets(), op.valueToStore());
    return constant == null ? null : Arith.constantOrPoison(rewriter, constant, op.result().type());
  }
}
