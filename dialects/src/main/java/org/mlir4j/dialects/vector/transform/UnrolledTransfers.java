package org.mlir4j.dialects.vector.transform;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/** Cuts a transfer down to the target rank, with code of its own for each step. */
record UnrolledTransfers(VectorToScf options) {
  boolean replace(TransferOp op, Rewriter rewriter) {
    Transfer transfer = Transfer.of(op);
    VectorType type = op.vectorType();
    Parts.checkSize(Arrays.copyOf(type.shape(), Math.max(0, type.rank() - options.targetRank())));
    if (op instanceof TransferReadOp read) {
      Value blank = Vector.broadcast(rewriter, type, read.padding());
      return rewriter.replace(op, read(rewriter, transfer, read.padding(), List.of(), blank));
    }
    return rewriter.replace(op, write(rewriter, transfer, op.vector(), List.of()));
  }

  private Value read(
      Rewriter rewriter, Transfer transfer, Value padding, List<FoldResult> outer, Value blank) {
    if (!options.cuts(transfer)) {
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
                        Steps.takesPart(rewriter, transfer, at.getFirst()),
                        () -> {
                          Transfer inner =
                              Steps.at(rewriter, transfer, List.of(), at.getFirst())
                                  .withMask(maskOfStep(rewriter, transfer, at));
                          return List.of(
                              read(
                                  rewriter,
                                  inner,
                                  padding,
                                  Joined.endingWith(outer, at.getFirst()),
                                  result));
                        },
                        () -> List.of(result))
                    .getFirst());
  }

  private List<Value> write(
      Rewriter rewriter, Transfer transfer, Value vector, List<FoldResult> outer) {
    return new Sweep(rewriter, false)
        .over(
            List.of(Extent.of(transfer.type(), 0)),
            Steps.carried(transfer),
            (at, tensor) ->
                Sweep.when(
                    rewriter,
                    Steps.takesPart(rewriter, transfer, at.getFirst()),
                    () -> {
                      Transfer inner = Steps.at(rewriter, transfer, tensor, at.getFirst());
                      List<FoldResult> position = Joined.endingWith(outer, at.getFirst());
                      if (options.cuts(inner)) {
                        return write(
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

  private static @Nullable Value maskOfStep(
      Builder builder, Transfer transfer, List<FoldResult> at) {
    Value mask = transfer.mask();
    return mask == null || transfer.along().getFirst() < 0
        ? mask
        : Vector.rankOf(mask.type()) > 1 ? Vector.extract(builder, mask, at) : null;
  }
}
