package org.mlir4j.dialects.vector.transform;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.vector.PrintOp;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferWriteOp;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Lowers transfers to transfers of a lower rank, and the printing of vectors, with scf ops. */
@PassDef("convert-vector-to-scf")
public record VectorToScf(
    @Option("Write out each step, in place of a loop over a buffer") boolean fullUnroll,
    @Option(value = "The rank of the transfers that stay", byDefault = "1") int targetRank,
    @Option("Lower transfers on tensors too") boolean lowerTensors,
    @Option("Lower writes of transposed scalable vectors to loops") boolean lowerScalable)
    implements Lowering {
  /** Checks the options. */
  public VectorToScf {
    if (targetRank < 0) {
      throw MlirException.of("target-rank cannot be negative, but is %s", targetRank);
    }
  }

  @Override
  public boolean removes(Operation op) {
    return op instanceof TransferOp transfer
        ? new TransferLoops(this).cuts(transfer)
            || (targetRank == 1 && StridedRows.applies(transfer))
        : op instanceof PrintOp print
            && PrintLoops.applies(print)
            && VectorType.isScalable(print.operandAt(0).type());
  }

  @Override
  public Set<String> produces() {
    return Set.of("vector", "arith", "scf", "memref", "affine");
  }

  /** The patterns of this pass, but for {@link VectorLowerings#transferMaps}, which go first. */
  public PatternSet patterns() {
    TransferLoops loops = new TransferLoops(this);
    return new PatternSet()
        .add(TransferOp.class, loops::cut)
        .add(
            TransferWriteOp.class,
            (op, rewriter) ->
                lowerScalable
                    && (lowerTensors || !op.isOnTensor())
                    && ScalableTransposes.write(op, rewriter))
        .add(TransferOp.class, (op, rewriter) -> targetRank == 1 && StridedRows.lower(op, rewriter))
        .add(PrintOp.class, PrintLoops::lower);
  }

  @Override
  public void run(Operation op, PassContext context) {
    for (PatternSet stage :
        context.prepared(() -> List.of(VectorLowerings.transferMaps(), patterns()))) {
      stage.applyGreedily(op, context);
    }
  }

  /** Whether a transfer's rank is above the target, and its steps can be counted. */
  boolean cuts(Transfer transfer) {
    return transfer.type().rank() > targetRank && !transfer.type().isScalable(0);
  }
}
