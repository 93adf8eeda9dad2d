package org.mlir4j.dialects.vector.transform;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.type.MemRefType;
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
    return options.cuts(Transfer.of(op))
        && !op.isMasked()
        && (options.lowerTensors() || !op.isOnTensor())
        && op.vectorType().elementType() == op.baseType().elementType();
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
    Operation scope = op.ancestorWith(AutomaticAllocationScope.class);
    if (options.fullUnroll() || scope == null) {
      return new UnrolledTransfers(options).replace(op, rewriter);
    }
    return throughBuffer(op, scope, rewriter);
  }

  private boolean throughBuffer(TransferOp op, Operation scope, Rewriter rewriter) {
    Transfer transfer = Transfer.of(op);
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
        padding == null ? Steps.carried(transfer) : List.of(),
        (index, tensor) ->
            Sweep.when(
                rewriter,
                Steps.takesPart(rewriter, transfer, index),
                () -> {
                  Transfer inner = Steps.at(rewriter, transfer, tensor, index);
                  Cell row = rows.at(index);
                  Value vector =
                      padding == null && !options.cuts(inner) ? row.load(rewriter) : null;
                  Cell maskRow =
                      maskRows == null || (!cutsMask && transfer.along().getFirst() >= 0)
                          ? null
                          : cutsMask ? maskRows.at(index) : maskRows;
                  inner = inner.withMask(maskRow == null ? null : maskRow.load(rewriter));
                  if (options.cuts(inner)) {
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
}
