package org.mlir4j.dialects.vector;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;

/** The folds and canonicalizations of {@link ExtractOp}. */
final class ExtractRules {
  private ExtractRules() {}

  /** v[] → v */
  @Fold
  static @Nullable Value whole(ExtractOp op) {
    return op.source().type() == op.result().type() ? op.source() : null;
  }

  /** v[%c] → v[c] */
  @Fold
  static boolean constantIndices(ExtractOp op) {
    return op.operandCount() > 1
        && Positions.absorbConstants(
            op, Vector.typeOf(op.source()), op.dynamicPosition(), op.staticPosition());
  }

  /** v[-1] → poison; c[p] → that part of c */
  @Fold
  static @Nullable Attribute toConstant(ExtractOp op) {
    long[] position = op.staticPosition();
    Attribute poison = Positions.poisonAt(op.context(), position);
    return poison != null ? poison : Elements.part(op.source(), position, op.result().type());
  }

  /** v[p][q] → v[p, q] */
  @Fold
  static boolean ofExtract(ExtractOp op) {
    return op.producer() instanceof ExtractOp inner
        && inner.isRegular()
        && op.operandCount() == 1
        && inner.operandCount() == 1
        && op.redirect(inner.source(), Positions.join(inner.staticPosition(), op.staticPosition()));
  }

  /**
   * insert(x, v, p)[p, q] → x[q]; insert(x, v, p)[q] → v[q] if p and q do not overlap;
   * transpose(v)[p] → v[p reordered]
   */
  @Fold
  static boolean ofInsertsAndTransposes(ExtractOp op) {
    Value vector = op.source();
    if (!(op.producer() instanceof InsertOp || op.producer() instanceof TransposeOp)
        || !Positions.isKnown(op.staticPosition())) {
      return false;
    }
    // The dimensions that stay in the result are numbered -1, -2 and so on.
    int kept = Vector.rankOf(op.result().type());
    long[] place = Positions.join(op.staticPosition(), keptDimensions(kept));
    for (int steps = 0; ; steps++) {
      if (steps == Positions.CHAIN_LIMIT) {
        // Going part of the way would only make it fold again from there.
        return false;
      }
      if (vector.definingOp() instanceof TransposeOp transpose) {
        place = transpose.unpermute(place);
        vector = transpose.vector();
      } else if (vector.definingOp() instanceof InsertOp insert && insert.operandCount() == 2) {
        long[] written = insert.staticPosition();
        if (isApart(place, written)) {
          vector = insert.dest();
          continue;
        }
        if (!Positions.isKnown(written)
            || !Arrays.equals(written, 0, written.length, place, 0, written.length)) {
          break;
        }
        if (!(insert.valueToStore().type() instanceof VectorType)) {
          return op.redirect(insert.result(), place);
        }
        place = Arrays.copyOfRange(place, written.length, place.length);
        vector = insert.valueToStore();
        break;
      } else {
        break;
      }
    }
    int depth = place.length - kept;
    return Arrays.equals(place, depth, place.length, keptDimensions(kept), 0, kept)
        && op.redirect(vector, Arrays.copyOf(place, depth));
  }

  private static long[] keptDimensions(int count) {
    long[] numbers = new long[count];
    Arrays.setAll(numbers, i -> -1L - i);
    return numbers;
  }

  private static boolean isApart(long[] place, long[] written) {
    for (int i = 0; i < written.length; i++) {
      if (place[i] >= 0 && written[i] >= 0 && place[i] != written[i]) {
        return true;
      }
    }
    return false;
  }

  /** insert(x, v, p)[p] → x; broadcast(x : T)[p] : T → x; from_elements(e…)[p] → that e */
  @Fold
  static @Nullable Value toOperand(ExtractOp op) {
    Operation source = op.producer();
    if (source instanceof InsertOp insert) {
      return op.operandCount() == 1 && Arrays.equals(insert.staticPosition(), op.staticPosition())
          ? insert.valueToStore()
          : null;
    }
    if (source instanceof FromElementsOp from) {
      return op.result().type() instanceof VectorType || !Positions.isKnown(op.staticPosition())
          ? null
          : from.operandAt(
              (int) Positions.flatten(op.staticPosition(), Vector.typeOf(from.dest()).shape()));
    }
    Value origin = op.isRegular() ? BroadcastOp.originOf(op.source()) : null;
    return origin != null && origin.type() == op.result().type() ? origin : null;
  }

  /** broadcast(v)[p, q] → v[q], if no dimension of the result is stretched */
  @Fold
  static boolean ofBroadcast(ExtractOp op) {
    Value origin = op.isRegular() ? BroadcastOp.originOf(op.source()) : null;
    if (origin == null || !(origin.type() instanceof VectorType from)) {
      return false;
    }
    int depth = from.rank() - Vector.rankOf(op.result().type());
    if (depth < 0 || Positions.partType(from, depth) != op.result().type()) {
      return false;
    }
    List<FoldResult> all = op.position();
    List<FoldResult> position = all.subList(all.size() - depth, all.size());
    for (int i = 0; i < depth; i++) {
      if (Extent.of(from, i).isUnit()) {
        position.set(i, MixedValues.index(op.context(), 0));
      }
    }
    return op.redirect(origin, position);
  }

  /** shuffle(a, b)[i] → a[mask[i]] or b[mask[i] - n] */
  @Fold
  static boolean ofShuffle(ExtractOp op) {
    if (!(op.producer() instanceof ShuffleOp shuffle)
        || Vector.rankOf(shuffle.v1().type()) != 1
        || op.staticPosition().length != 1
        || op.operandCount() > 1) {
      return false;
    }
    long row = shuffle.mask()[(int) op.staticPosition()[0]];
    long split = ShuffleOp.rowCount(shuffle.v1());
    return op.redirect(
        row < split ? shuffle.v1() : shuffle.v2(), new long[] {row < split ? row : row - split});
  }

  /** shape_cast(v)[p] → v[q], if v ends in the dimensions of the result */
  @Fold
  static boolean ofShapeCast(ExtractOp op) {
    if (!(op.producer() instanceof ShapeCastOp cast) || op.operandCount() > 1) {
      return false;
    }
    VectorType from = Vector.typeOf(cast.source());
    VectorType to = Vector.typeOf(cast.result());
    long[] position = op.staticPosition();
    int depth = from.rank() - Vector.rankOf(op.result().type());
    if (depth < 0
        || Positions.partType(from, depth) != op.result().type()
        || hasScalableStride(from, depth)
        || hasScalableStride(to, position.length)) {
      return false;
    }
    return op.redirect(
        cast.source(),
        Positions.unflatten(
            Positions.flatten(position, Arrays.copyOf(to.shape(), position.length)),
            Arrays.copyOf(from.shape(), depth)));
  }

  private static boolean hasScalableStride(VectorType type, int depth) {
    boolean outerVaries = false;
    for (int i = 0; i < depth; i++) {
      if (outerVaries && type.isScalable(i)) {
        return true;
      }
      outerVaries |= !Extent.of(type, i).isUnit();
    }
    return false;
  }

  /** extract_strided_slice(v, o)[p] → v[o + p], if no dimension of the result is cut */
  @Fold
  static boolean ofSlice(ExtractOp op) {
    if (!(op.producer() instanceof ExtractStridedSliceOp slice) || op.operandCount() > 1) {
      return false;
    }
    long[] position = op.staticPosition();
    long[] offsets = Arrays.copyOf(slice.offsets(), position.length);
    Arrays.setAll(position, i -> position[i] + offsets[i]);
    return Positions.partType(Vector.typeOf(slice.source()), position.length) == op.result().type()
        && op.redirect(slice.source(), position);
  }

  /** insert_strided_slice(x, v, o)[p] → x[p - o], if that lies in x */
  @Fold
  static boolean ofInsertedSlice(ExtractOp op) {
    if (!(op.producer() instanceof InsertStridedSliceOp) || op.operandCount() > 1) {
      return false;
    }
    long[] position = op.staticPosition();
    long[] sizes = Vector.typeOf(op.source()).shape();
    Arrays.fill(sizes, 0, position.length, 1);
    long[] offsets = Arrays.copyOf(position, sizes.length);
    InsertStridedSliceOp insert = StridedSlices.insertOf(op.source(), offsets, sizes);
    int leading = insert == null ? 0 : sizes.length - Vector.rankOf(insert.valueToStore().type());
    return insert != null
        && leading <= position.length
        && op.redirect(
            insert.valueToStore(),
            Arrays.copyOfRange(
                StridedSlices.minus(offsets, insert.offsets()), leading, position.length));
  }

  /** broadcast(x)[p] → broadcast(x) */
  @Canonicalize
  static @Nullable Value toBroadcast(ExtractOp op, Rewriter rewriter) {
    Value origin = op.isRegular() ? BroadcastOp.originOf(op.source()) : null;
    return origin != null
            && op.result().type() instanceof VectorType part
            && BroadcastOp.isValid(origin.type(), part)
        ? Vector.broadcast(rewriter, part, origin)
        : null;
  }

  /** shape_cast(v)[0, …] → shape_cast(v), if that is all of v */
  @Canonicalize
  static @Nullable Value toShapeCast(ExtractOp op, Rewriter rewriter) {
    return op.producer() instanceof ShapeCastOp cast
            && ShapeCastOp.isValid(cast.source().type(), op.result().type())
        ? Vector.shapeCast(rewriter, op.result().type(), cast.source())
        : null;
  }

  /** from_elements(e…)[p] → from_elements(those e) */
  @Canonicalize
  static @Nullable Value toFromElements(ExtractOp op, Rewriter rewriter) {
    if (!(op.producer() instanceof FromElementsOp from
            && op.result().type() instanceof VectorType part)
        || !Positions.isKnown(op.staticPosition())) {
      return null;
    }
    int start = (int) Positions.flatten(op.staticPosition(), Vector.typeOf(from.dest()).shape());
    return Vector.fromElements(
        rewriter, part, from.elements().subList(start, start + (int) part.elementCount()));
  }
}
