package org.mlir4j.dialects.vector.transform;

import java.util.List;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;

/** Moves a row whose elements are not neighbours one element at a time. */
final class StridedRows {
  private StridedRows() {}

  /** Whether it is one row of a memref whose elements are not neighbours. */
  static boolean applies(TransferOp op) {
    return op.vectorType().rank() == 1
        && !op.isOnTensor()
        && !op.isMasked()
        && op.vectorType().elementType() == op.baseType().elementType()
        && !(op.permutationMap().isMinorIdentity() && Transfer.of(op).hasUnitStride());
  }

  /** transfer(a strided row) → a loop of loads or stores of single elements */
  static boolean lower(TransferOp op, Rewriter rewriter) {
    if (!applies(op) || (op.hasBroadcast() && op.mask() != null)) {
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
              List<Value> indices = Steps.at(rewriter, transfer, List.of(), index).indices();
              return Sweep.when(
                  rewriter,
                  Steps.takesPart(rewriter, transfer, index),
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
}
