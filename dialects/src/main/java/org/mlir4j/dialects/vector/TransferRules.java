package org.mlir4j.dialects.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.tensor.CastOp;
import org.mlir4j.dialects.tensor.ExtractSliceOp;
import org.mlir4j.dialects.tensor.InsertSliceOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;

/**
 * The folds and canonicalizations that follow a vector through the writes and reads of a tensor.
 */
final class TransferRules {
  private TransferRules() {}

  /** read(write(v, t, i), i) → v, past writes to other places */
  @Fold
  static @Nullable Value readOfWrite(TransferReadOp read) {
    Operation op = read.isMasked() ? null : read.base().definingOp();
    for (int steps = 0;
        steps < Positions.CHAIN_LIMIT && op instanceof TransferWriteOp write;
        steps++) {
      if (write.hasSamePlace(read)
          && !write.mayBeOutOfBounds()
          && (read.mask() == null ? write.mask() == null : writesPadding(write, read))) {
        return write.valueToStore();
      }
      op = write.isApartFrom(read) ? write.base().definingOp() : null;
    }
    return null;
  }

  /** Whether the lanes that a masked read leaves out get what was written anyway. */
  private static boolean writesPadding(TransferWriteOp write, TransferReadOp read) {
    return (write.mask() == null || write.mask() == read.mask())
        && write.valueToStore().constant() instanceof DenseElementsAttr dense
        && dense.isSplat()
        && dense.elementAt(0) == read.padding().constant();
  }

  /** read(write(v, t, i), i) → transpose(broadcast(v)), if both cover the same elements */
  @Canonicalize
  static @Nullable Value readOfWriteReordered(TransferReadOp read, Rewriter rewriter) {
    if (!(read.base().definingOp() instanceof TransferWriteOp write)
        || !read.movesAllLanes()
        || !write.movesAllLanes()
        || !read.indices().equals(write.indices())
        || !read.footprint().equals(write.footprint())
        || !read.permutationMap().usedInputs().equals(write.permutationMap().usedInputs())
        || read.vectorType().elementType() != read.baseType().elementType()
        || write.vectorType().elementType() != read.baseType().elementType()) {
      return null;
    }
    VectorType type = read.vectorType();
    int added = type.rank() - write.transferRank();
    long[] permutation = new long[type.rank()];
    List<Extent> extents = Extent.of(type);
    for (int i = 0, repeated = 0; i < permutation.length; i++) {
      permutation[i] =
          read.baseDimension(i) < 0
              ? repeated++
              : added + write.permutationMap().results().indexOf(read.permutationMap().result(i));
      extents.set((int) permutation[i], Extent.of(type, i));
    }
    return Vector.transpose(
        rewriter,
        Vector.broadcast(
            rewriter, Extent.vector(type.elementType(), extents), write.valueToStore()),
        permutation);
  }

  /** write(read(t, i), t, i) → t; write(read(t), u) → t, if the vector is all of t and of u */
  @Fold
  static @Nullable Value writeOfRead(TransferWriteOp write) {
    if (!write.isOnTensor()
        || !(write.valueToStore().definingOp() instanceof TransferReadOp read)
        || read.mask() != null
        || write.mask() != null
        || write.isMasked()) {
      return null;
    }
    boolean same = read.base() == write.base() && read.hasSamePlace(write);
    return same || (read.baseType() == write.baseType() && isWhole(read) && isWhole(write))
        ? read.base()
        : null;
  }

  private static boolean isWhole(TransferOp op) {
    return op.permutationMap().isIdentity() && covers(op);
  }

  /** write(v, write(w, t, i), i) → write(v, t, i), past writes to other places */
  @Canonicalize
  static boolean overwrite(TransferWriteOp last, Rewriter rewriter) {
    TransferWriteOp later = last;
    for (int steps = 0;
        steps < Positions.CHAIN_LIMIT
            && !last.isMasked()
            && later.base().definingOp() instanceof TransferWriteOp earlier;
        steps++) {
      if (earlier.hasSamePlace(last) && earlier.mask() == last.mask()) {
        return earlier.base() != later.base()
            && rewriter.setOperand(later.baseUse(), earlier.base());
      }
      if (!earlier.isApartFrom(last) || !earlier.resultAt(0).hasOneUse()) {
        break;
      }
      later = earlier;
    }
    return false;
  }

  /** read(cast(t)) → read(t), if the type of t says no less */
  @Fold
  static boolean readOfCast(TransferReadOp read) {
    Value exact = CastOp.skip(read.base());
    if (exact == read.base()) {
      return false;
    }
    read.baseUse().set(exact);
    return true;
  }

  /**
   * insert_slice(extract_slice(write(v, t)), d, s) → insert_slice(write(v, extract_slice(d, s)), d,
   * s), if v is all of t
   */
  @Canonicalize
  static boolean writeInPlace(InsertSliceOp insert, Rewriter rewriter) {
    if (!(insert.source().definingOp() instanceof ExtractSliceOp extract
            && extract.source().definingOp() instanceof TransferWriteOp write)
        || !insert.source().hasOneUse()
        || !extract.source().hasOneUse()
        || write.mask() != null
        || !covers(write)) {
      return false;
    }
    Slice slice = insert.slice();
    if (Tensor.typeOf(insert.source()).rank() != write.transferRank()
        || !extract.slice().isPrefix()
        || !insert.hasUnitStrides()
        || !MixedValues.same(slice.sizes(), extract.slice().sizes())) {
      return false;
    }
    Value place = Tensor.extractSlice(rewriter, insert.source().type(), insert.dest(), slice);
    return rewriter.setOperand(
        insert,
        0,
        Vector.transferWrite(
                rewriter,
                write.valueToStore(),
                place,
                write.indices(),
                write.permutationMap(),
                Collections.nCopies(write.transferRank(), false))
            .resultAt(0));
  }

  /** Whether the vector has a lane for each element of the base, and no other. */
  private static boolean covers(TransferOp op) {
    return op.permutationMap().isPermutation()
        && !VectorType.isScalable(op.vectorType())
        && op.vectorType().elementType() == op.baseType().elementType()
        && Arrays.equals(
            op.footprint().stream().mapToLong(Extent::size).toArray(), op.baseType().shape())
        && op.indices().stream().allMatch(Value::isZero);
  }

  /** write(v, cast(t)) → cast(write(v, t)), if the type of t says no less */
  @Canonicalize
  static @Nullable Value writeToCast(TransferWriteOp write, Rewriter rewriter) {
    Value exact = CastOp.skip(write.base());
    if (exact.type() == write.base().type() || write.isMasked()) {
      return null;
    }
    List<Value> operands = new ArrayList<>(write.allOperands());
    operands.set(write.baseUse().index(), exact);
    return Tensor.cast(
        rewriter,
        write.base().type(),
        rewriter.insert(write.copyWith(operands, List.of(exact.type()))).resultAt(0));
  }
}
