package org.mlir4j.dialects.vector.transform;

import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.vector.ConstantMaskOp;
import org.mlir4j.dialects.vector.CreateMaskOp;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.TransferWriteOp;
import org.mlir4j.dialects.vector.TransposeOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/** Writes a transposed matrix without transposing it, which its scalable rows do not allow. */
final class ScalableTransposes {
  private ScalableTransposes() {}

  /** write(transpose(v)) → a loop that writes each column of v, if its rows are scalable */
  static boolean write(TransferWriteOp op, Rewriter rewriter) {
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
            Steps.carried(transfer),
            (_, index, tensor) -> {
              Transfer inner = Steps.at(rewriter, transfer, tensor, index).withMask(lanes);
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
}
