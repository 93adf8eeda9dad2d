package org.mlir4j.dialects.vector.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.vector.ConstantMaskOp;
import org.mlir4j.dialects.vector.CreateMaskOp;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.TransferWriteOp;
import org.mlir4j.dialects.vector.TransposeOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Cuts transfers along their first dimension, with an {@code scf.if} where a step may be left out.
 */
record TransferLoops(VectorToScf options) {
  /** A vector in memory, or the part of it at some indices. */
  private record Cell(Value memref, List<Value> indices) {
    static Cell allocate(Builder builder, Type type) {
      return new Cell(MemRef.alloca(builder, MemRefType.get(type)), List.of());
    }

    /** The same memory, with the first dimension of its vectors as its own last. */
    Cell opened(Builder builder) {
      MemRefType type = MemRef.typeOf(memref);
      VectorType vector = (VectorType) type.elementType();
      long[] shape = Arrays.copyOf(type.shape(), type.rank() + 1);
      shape[type.rank()] = vector.size(0);
      return new Cell(
          Vector.typeCast(builder, MemRefType.get(Parts.tail(vector, 1), shape), memref), indices);
    }

    Cell at(Value index) {
      return new Cell(memref, Joined.endingWith(indices, index));
    }

    Value load(Builder builder) {
      return MemRef.load(builder, memref, indices);
    }

    void store(Builder builder, Value value) {
      MemRef.store(builder, value, memref, indices);
    }
  }

  boolean cuts(TransferOp op) {
    return cuts(Transfer.of(op))
        && !op.isMasked()
        && (options.lowerTensors() || !op.isOnTensor())
        && op.vectorType().elementType() == op.baseType().elementType();
  }

  private boolean cuts(Transfer transfer) {
    return transfer.type().rank() > options.targetRank() && !transfer.type().isScalable(0);
  }

  /** transfer(v) → transfer(v[i]) for each i, written out or in a loop over a buffer */
  boolean cut(TransferOp op, Rewriter rewriter) {
    if (!cuts(op)) {
      return false;
    }
    Transfer transfer = Transfer.of(op);
    List<Integer> stored = transfer.storedOrder();
    if (op.mask() != null && !stored.equals(stored.stream().sorted().toList())) {
      // The dimensions of the mask must come in the same order as those of the vector.
      Iterator<Integer> next = stored.iterator();
      return Transfers.reorder(
          op,
          rewriter,
          Parts.range(op.transferRank()).stream()
              .map(each -> stored.contains(each) ? next.next() : each)
              .toList());
    }
    Operation scope = op.parentOp();
    while (scope != null && !scope.has(AutomaticAllocationScope.class)) {
      scope = scope.parentOp();
    }
    if (options.fullUnroll() || scope == null) {
      Parts.checkSize(
          Arrays.copyOf(
              transfer.type().shape(), Math.max(0, transfer.type().rank() - options.targetRank())));
      return op instanceof TransferReadOp read
          ? rewriter.replace(
              op,
              unrollRead(
                  rewriter,
                  transfer,
                  read.padding(),
                  List.of(),
                  Vector.broadcast(rewriter, op.vectorType(), read.padding())))
          : rewriter.replace(op, unrollWrite(rewriter, transfer, op.vector(), List.of()));
    }
    Operation member = op;
    while (member.parentOp() != scope) {
      member = requireNonNull(member.parentOp());
    }
    rewriter.insertAtStart(member.parentRegion().entry());
    Cell data = Cell.allocate(rewriter, op.vectorType());
    Value mask = op.mask();
    Cell masks = mask == null ? null : Cell.allocate(rewriter, mask.type());
    rewriter.insertBefore(op);
    if (masks != null) {
      masks.store(rewriter, requireNonNull(mask));
      transfer = transfer.withMask(masks.load(rewriter));
    }
    if (op instanceof TransferReadOp read) {
      loop(rewriter, transfer, read.padding(), data, masks);
      return rewriter.replace(op, data.load(rewriter));
    }
    data.store(rewriter, op.vector());
    return rewriter.replace(op, loop(rewriter, transfer, null, data, masks));
  }

  /** Reads into the cell if there is padding, and else writes from it. */
  private List<Value> loop(
      Rewriter rewriter,
      Transfer transfer,
      @Nullable Value padding,
      Cell data,
      @Nullable Cell masks) {
    Cell rows = data.opened(rewriter);
    boolean cutsMask =
        transfer.along().getFirst() >= 0
            && transfer.mask() != null
            && Vector.rankOf(transfer.mask().type()) > 1;
    Cell maskRows = masks != null && cutsMask ? masks.opened(rewriter) : masks;
    return Sweep.loop(
        rewriter,
        Extent.of(transfer.type(), 0),
        padding == null ? carried(transfer) : List.of(),
        (index, tensor) ->
            Sweep.when(
                rewriter,
                takesPart(rewriter, transfer, index),
                () -> {
                  Transfer inner = step(rewriter, transfer, tensor, index);
                  Cell row = rows.at(index);
                  Value vector = padding == null && !cuts(inner) ? row.load(rewriter) : null;
                  Cell maskRow =
                      maskRows == null || (!cutsMask && transfer.along().getFirst() >= 0)
                          ? null
                          : cutsMask ? maskRows.at(index) : maskRows;
                  inner = inner.withMask(maskRow == null ? null : maskRow.load(rewriter));
                  if (cuts(inner)) {
                    return loop(rewriter, inner, padding, row, maskRow);
                  }
                  if (padding == null) {
                    return inner.write(rewriter, requireNonNull(vector));
                  }
                  row.store(rewriter, inner.read(rewriter, padding));
                  return tensor;
                },
                () -> {
                  if (padding != null) {
                    rows.at(index)
                        .store(
                            rewriter,
                            Vector.broadcast(rewriter, Parts.tail(transfer.type(), 1), padding));
                  }
                  return tensor;
                }));
  }

  private Value unrollRead(
      Rewriter rewriter, Transfer transfer, Value padding, List<FoldResult> outer, Value blank) {
    if (!cuts(transfer)) {
      Value part = transfer.read(rewriter, padding);
      return Vector.insert(
          rewriter,
          transfer.type().rank() == 0 ? Vector.extract(rewriter, part) : part,
          blank,
          outer);
    }
    return new Sweep(rewriter, false)
        .carry(
            List.of(Extent.of(transfer.type(), 0)),
            blank,
            (at, result) ->
                Sweep.when(
                        rewriter,
                        takesPart(rewriter, transfer, at.getFirst()),
                        () -> {
                          Transfer inner =
                              step(rewriter, transfer, List.of(), at.getFirst())
                                  .withMask(maskOfStep(rewriter, transfer, at));
                          return List.of(
                              unrollRead(
                                  rewriter,
                                  inner,
                                  padding,
                                  Joined.endingWith(outer, at.getFirst()),
                                  result));
                        },
                        () -> List.of(result))
                    .getFirst());
  }

  private List<Value> unrollWrite(
      Rewriter rewriter, Transfer transfer, Value vector, List<FoldResult> outer) {
    return new Sweep(rewriter, false)
        .over(
            List.of(Extent.of(transfer.type(), 0)),
            carried(transfer),
            (at, tensor) ->
                Sweep.when(
                    rewriter,
                    takesPart(rewriter, transfer, at.getFirst()),
                    () -> {
                      Transfer inner = step(rewriter, transfer, tensor, at.getFirst());
                      List<FoldResult> position = Joined.endingWith(outer, at.getFirst());
                      if (cuts(inner)) {
                        return unrollWrite(
                            rewriter,
                            inner.withMask(maskOfStep(rewriter, transfer, at)),
                            vector,
                            position);
                      }
                      Value part = Vector.extract(rewriter, vector, position);
                      Value row =
                          inner.type().rank() == 0
                              ? Vector.broadcast(rewriter, inner.type(), part)
                              : part;
                      return inner
                          .withMask(maskOfStep(rewriter, transfer, at))
                          .write(rewriter, row);
                    },
                    () -> tensor));
  }

  /** Whether it is one row of a memref whose elements are not neighbours. */
  boolean isStrided(TransferOp op) {
    return options.targetRank() == 1
        && op.vectorType().rank() == 1
        && !op.isOnTensor()
        && !op.isMasked()
        && op.vectorType().elementType() == op.baseType().elementType()
        && !(op.permutationMap().isMinorIdentity() && Transfer.of(op).hasUnitStride());
  }

  /** transfer(a strided row) → a loop of loads or stores of single elements */
  boolean strided(TransferOp op, Rewriter rewriter) {
    if (!isStrided(op) || (op.hasBroadcast() && op.mask() != null)) {
      return false;
    }
    Transfer transfer = Transfer.of(op);
    List<Value> first =
        op instanceof TransferReadOp read
            ? List.of(Vector.broadcast(rewriter, op.vectorType(), read.padding()))
            : List.of();
    return rewriter.replace(
        op,
        Sweep.loop(
            rewriter,
            Extent.of(op.vectorType(), 0),
            first,
            (index, values) -> {
              List<Value> indices = step(rewriter, transfer, List.of(), index).indices();
              return Sweep.when(
                  rewriter,
                  takesPart(rewriter, transfer, index),
                  () -> {
                    if (!values.isEmpty()) {
                      return List.of(
                          Vector.insert(
                              rewriter,
                              MemRef.load(rewriter, op.base(), indices),
                              values.getFirst(),
                              List.of(index)));
                    }
                    MemRef.store(
                        rewriter,
                        Vector.extract(rewriter, op.vector(), List.of(index)),
                        op.base(),
                        indices);
                    return values;
                  },
                  () -> values);
            }));
  }

  /** write(transpose(v)) → a loop that writes each column of v, if its rows are scalable */
  static boolean scalableTranspose(TransferWriteOp op, Rewriter rewriter) {
    VectorType type = op.vectorType();
    Value mask = op.mask();
    Operation box =
        mask != null
                && (mask.definingOp() instanceof CreateMaskOp
                    || mask.definingOp() instanceof ConstantMaskOp)
            ? mask.definingOp()
            : null;
    if (type.rank() != 2
        || !type.isScalable(0)
        || type.isScalable(1)
        || op.isMasked()
        || op.mayBeOutOfBounds()
        || !op.permutationMap().isIdentity()
        || !(op.vector().definingOp() instanceof TransposeOp transpose)
        || transpose.permutation()[0] != 1
        || (mask != null && box == null)) {
      return false;
    }
    VectorType row = Parts.tail(type, 1);
    Value length =
        box instanceof ConstantMaskOp ? Parts.length(rewriter, Extent.of(type, 0)) : null;
    List<Value> columns =
        Parts.positions(row.shape()).stream()
            .map(at -> Vector.extract(rewriter, transpose.vector(), at))
            .toList();
    Value count = length != null ? length : Parts.length(rewriter, Extent.of(type, 0));
    if (box instanceof CreateMaskOp) {
      count = Arith.minsi(rewriter, box.operandAt(0), count);
    }
    Value lanes =
        box == null
            ? null
            : Vector.createMask(
                rewriter,
                Vector.maskType(row),
                box instanceof ConstantMaskOp known
                    ? Arith.constantIndex(rewriter, known.maskDimSizes()[1])
                    : box.operandAt(1));
    Transfer transfer = Transfer.of(op);
    return rewriter.replace(
        op,
        Scf.forLoop(
            rewriter,
            Arith.constantIndex(rewriter, 0),
            count,
            Arith.constantIndex(rewriter, 1),
            carried(transfer),
            (_, index, tensor) -> {
              Transfer inner = step(rewriter, transfer, tensor, index).withMask(lanes);
              return inner.write(
                  rewriter,
                  Vector.fromElements(
                      rewriter,
                      row,
                      columns.stream()
                          .map(column -> Vector.extract(rewriter, column, List.of(index)))
                          .toList()));
            }));
  }

  private static List<Value> carried(Transfer transfer) {
    return transfer.base().type() instanceof TensorType ? List.of(transfer.base()) : List.of();
  }

  /** What is left at a step along the first dimension, on the tensor so far if there is one. */
  private static Transfer step(
      Builder builder, Transfer transfer, List<Value> tensor, FoldResult index) {
    List<Value> indices = new ArrayList<>(transfer.indices());
    int along = transfer.along().getFirst();
    if (along >= 0) {
      indices.set(along, moved(builder, indices.get(along), index));
    }
    return transfer
        .select(IntStream.range(1, transfer.along().size()).boxed().toList())
        .at(tensor.isEmpty() ? transfer.base() : tensor.getFirst(), indices);
  }

  private static Value moved(Builder builder, Value start, FoldResult steps) {
    return MixedValues.value(
        builder,
        Affine.composedApply(
            builder,
            AffineMap.of(2, 0, AffineExpr.dim(0).add(AffineExpr.dim(1))),
            List.of(start, steps)));
  }

  /**
   * Whether a step is in bounds, and on if the mask has no other dimension; null if it always is.
   */
  private static @Nullable Value takesPart(Rewriter rewriter, Transfer transfer, FoldResult index) {
    int along = transfer.along().getFirst();
    if (along < 0) {
      return null;
    }
    Value inside =
        transfer.inBounds().getFirst()
            ? null
            : Arith.cmpi(
                rewriter,
                CmpIPredicate.SGT,
                transfer.limit(rewriter, 0),
                moved(rewriter, transfer.indices().get(along), index));
    Value mask = transfer.mask();
    Value on =
        mask == null || Vector.rankOf(mask.type()) > 1
            ? null
            : Vector.extract(rewriter, mask, List.of(index));
    return inside == null ? on : Parts.both(rewriter, inside, on);
  }

  private static @Nullable Value maskOfStep(
      Builder builder, Transfer transfer, List<FoldResult> at) {
    Value mask = transfer.mask();
    return mask == null || transfer.along().getFirst() < 0
        ? mask
        : Vector.rankOf(mask.type()) > 1 ? Vector.extract(builder, mask, at) : null;
  }
}
