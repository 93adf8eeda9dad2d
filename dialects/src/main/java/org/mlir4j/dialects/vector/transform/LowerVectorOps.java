package org.mlir4j.dialects.vector.transform;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.MaskOp;
import org.mlir4j.dialects.vector.MultiDimReductionOp;
import org.mlir4j.dialects.vector.OuterProductOp;
import org.mlir4j.dialects.vector.ReductionOp;
import org.mlir4j.dialects.vector.ScanOp;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.RegionSimplification;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Lowers contractions, outer products, reductions along several dimensions, scans, {@code
 * vector.mask} and transfers on memrefs, to the vector ops that a back end reads.
 */
@PassDef("lower-vector-ops")
public record LowerVectorOps(
    @Option(value = "The most rows of one op to write code for; more get loops", byDefault = "256")
        long unrollLimit,
    @Option("Go on until only ops on single rows are left, as LLVM has them") boolean toRows)
    implements Lowering {
  @Override
  public boolean removes(Operation op) {
    if (op instanceof TransferOp transfer) {
      return transfers().removes(transfer);
    }
    return op instanceof ContractionOp
        || op instanceof OuterProductOp
        || op instanceof MultiDimReductionOp
        || op instanceof ScanOp
        || op instanceof MaskOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("vector", "arith", "scf", "memref");
  }

  @Override
  public void run(Operation op, PassContext context) {
    GreedyDriver driver =
        context.prepared(() ->
            new GreedyDriver(patterns())
                .topDown(true)
                .hoistConstants(false)
                .simplifyRegions(RegionSimplification.DISABLED)
                .only(each -> each.definition().dialectName().equals("vector")));
    if (!driver.run(op).changed()) {
      context.preserveAll();
    }
  }

  private RowTransfers transfers() {
    return new RowTransfers(unrollLimit, !toRows);
  }

  private PatternSet patterns() {
    RowSums sums = new RowSums(unrollLimit);
    PatternSet patterns =
        VectorLowerings.maskedAccesses()
            .addCanonicalizations(definition -> definition.name().equals("vector.mask"))
            .add(
                MaskOp.class,
                (op, rewriter) ->
                    op.maskedOp() == null
                        && op.passthru() == null
                        && rewriter.replaceWithBlock(op, op.maskRegion().entry(), List.of()))
            .add(ReductionOp.class, Masks::ofReduction)
            .add(ContractionOp.class, sums::contraction)
            .add(MultiDimReductionOp.class, sums::reduction)
            .add(TransferOp.class, transfers()::lower)
            .addAll(VectorLowerings.outerProducts())
            .addAll(VectorLowerings.scans());
    return patterns;
  }
}
