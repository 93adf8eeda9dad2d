package org.mlir4j.dialects.vector.transform;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.dialects.vector.CompressStoreOp;
import org.mlir4j.dialects.vector.ExpandLoadOp;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.GatherOp;
import org.mlir4j.dialects.vector.LoadOp;
import org.mlir4j.dialects.vector.MaskedReadOp;
import org.mlir4j.dialects.vector.ScatterOp;
import org.mlir4j.dialects.vector.StoreOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/** Lowers the accesses to memory that LLVM has no instruction for. */
final class RowAccesses {
  private RowAccesses() {}

  /** An access along several dimensions of a memref of numbers → a transfer that is in bounds. */
  static boolean asTransfer(
      Operation op,
      Rewriter rewriter,
      Value base,
      List<Value> indices,
      Value vector,
      @Nullable Value mask) {
    VectorType type = Vector.typeOf(vector);
    if (type.rank() < 2
        || type.rank() > indices.size()
        || MemRef.typeOf(base).elementType() instanceof VectorType) {
      return false;
    }
    Transfer transfer =
        new Transfer(
            base,
            indices,
            type,
            IntStream.range(indices.size() - type.rank(), indices.size()).boxed().toList(),
            Collections.nCopies(type.rank(), true),
            mask);
    if (op.resultCount() == 0) {
      return rewriter.replace(op, transfer.write(rewriter, vector));
    }
    Value read = transfer.read(rewriter, Arith.constantZero(rewriter, type.elementType()));
    return rewriter.replace(
        op,
        op instanceof MaskedReadOp load
            ? Arith.select(rewriter, load.mask(), read, load.passThru())
            : read);
  }

  /** load(m) → memref.load(m), if the elements of m are vectors of several dimensions */
  static boolean load(LoadOp op, Rewriter rewriter) {
    return holdsMatrices(op.base())
        ? rewriter.replace(op, MemRef.load(rewriter, op.base(), op.indices()))
        : asTransfer(op, rewriter, op.base(), op.indices(), op.result(), null);
  }

  /** store(v, m) → memref.store(v, m), if the elements of m are vectors of several dimensions */
  static boolean store(StoreOp op, Rewriter rewriter) {
    return holdsMatrices(op.base())
        ? rewriter.replace(op, MemRef.store(rewriter, op.valueToStore(), op.base(), op.indices()))
        : asTransfer(op, rewriter, op.base(), op.indices(), op.valueToStore(), null);
  }

  private static boolean holdsMatrices(Value memref) {
    return Vector.rankOf(MemRef.typeOf(memref).elementType()) > 1;
  }

  /** expandload(m, p) → shape_cast(expandload(flat m, flat p)) */
  static boolean expand(ExpandLoadOp op, Rewriter rewriter) {
    return Vector.rankOf(op.mask().type()) > 1
        && rewriter.replace(
            op,
            Vector.shapeCast(
                rewriter,
                op.result().type(),
                Vector.expandload(
                    rewriter,
                    op.base(),
                    op.indices(),
                    Parts.flatten(rewriter, op.mask()),
                    Parts.flatten(rewriter, op.passThru()),
                    op.alignment())));
  }

  /** compressstore(m, v) → compressstore(flat m, flat v) */
  static boolean compress(CompressStoreOp op, Rewriter rewriter) {
    return Vector.rankOf(op.mask().type()) > 1
        && rewriter.replace(
            op,
            Vector.compressstore(
                rewriter,
                op.base(),
                op.indices(),
                Parts.flatten(rewriter, op.mask()),
                Parts.flatten(rewriter, op.valueToStore()),
                op.alignment()));
  }

  /** scatter(i, m, v) → scatter(i[n], m[n], v[n]) for each n */
  static boolean scatter(ScatterOp op, Rewriter rewriter) {
    VectorType type = Vector.typeOf(op.mask());
    if (Parts.fixedDepth(type) == 0 || op.resultCount() > 0) {
      return false;
    }
    for (long[] at : Parts.positions(type, 1)) {
      Vector.scatter(
          rewriter,
          null,
          op.base(),
          op.offsets(),
          Vector.extract(rewriter, op.indices(), at),
          Vector.extract(rewriter, op.mask(), at),
          Vector.extract(rewriter, op.valueToStore(), at),
          op.alignment());
    }
    return rewriter.erase(op);
  }

  /** gather(i, m, p) → for each lane, if m[n] then load(i[n]) else p[n] */
  static boolean gatherLanes(GatherOp op, Rewriter rewriter) {
    VectorType type = Vector.typeOf(op.result());
    if (type.rank() != 1 || op.isMasked() || op.offsets().isEmpty()) {
      return false;
    }
    return rewriter.replace(
        op,
        new Sweep(rewriter, false)
            .carry(
                Extent.of(type),
                op.passThru(),
                (lane, result) ->
                    Sweep.when(
                            rewriter,
                            Vector.extract(rewriter, op.mask(), lane),
                            () -> {
                              List<Value> indices =
                                  laneIndices(rewriter, op.offsets(), op.indices(), lane);
                              Value element =
                                  op.base().type() instanceof TensorType
                                      ? Tensor.extract(rewriter, op.base(), indices)
                                      : MemRef.load(rewriter, op.base(), indices);
                              return List.of(Vector.insert(rewriter, element, result, lane));
                            },
                            () -> List.of(result))
                        .getFirst()));
  }

  /** scatter(i, m, v) → for each lane, if m[n] then store(v[n], i[n]) */
  static boolean scatterLanes(ScatterOp op, Rewriter rewriter) {
    if (Vector.rankOf(op.mask().type()) != 1 || op.resultCount() > 0 || op.offsets().isEmpty()) {
      return false;
    }
    return rewriter.replace(
        op,
        new Sweep(rewriter, false)
            .over(
                Extent.of(op.mask().type()),
                List.of(),
                (lane, nothing) -> {
                  Scf.ifThen(
                      rewriter,
                      Vector.extract(rewriter, op.mask(), lane),
                      _ ->
                          MemRef.store(
                              rewriter,
                              Vector.extract(rewriter, op.valueToStore(), lane),
                              op.base(),
                              laneIndices(rewriter, op.offsets(), op.indices(), lane)));
                  return nothing;
                }));
  }

  private static List<Value> laneIndices(
      Builder builder, List<Value> offsets, Value distances, List<FoldResult> lane) {
    Value distance = Vector.extract(builder, distances, lane);
    Value last =
        Arith.addi(
            builder,
            offsets.getLast(),
            distance.type() instanceof IndexType
                ? distance
                : Arith.indexCast(builder, builder.context().index(), distance));
    return Joined.endingWith(offsets.subList(0, offsets.size() - 1), last);
  }
}
