package org.mlir4j.dialects.vector.transform;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mlir4j.dialects.vector.BroadcastOp;
import org.mlir4j.dialects.vector.CompressStoreOp;
import org.mlir4j.dialects.vector.ConstantMaskOp;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.CreateMaskOp;
import org.mlir4j.dialects.vector.ExpandLoadOp;
import org.mlir4j.dialects.vector.ExtractOp;
import org.mlir4j.dialects.vector.ExtractStridedSliceOp;
import org.mlir4j.dialects.vector.GatherOp;
import org.mlir4j.dialects.vector.InsertOp;
import org.mlir4j.dialects.vector.InsertStridedSliceOp;
import org.mlir4j.dialects.vector.LoadOp;
import org.mlir4j.dialects.vector.MaskOp;
import org.mlir4j.dialects.vector.MaskedLoadOp;
import org.mlir4j.dialects.vector.MaskedStoreOp;
import org.mlir4j.dialects.vector.MultiDimReductionOp;
import org.mlir4j.dialects.vector.OuterProductOp;
import org.mlir4j.dialects.vector.PrintOp;
import org.mlir4j.dialects.vector.ReductionOp;
import org.mlir4j.dialects.vector.ScanOp;
import org.mlir4j.dialects.vector.ScatterOp;
import org.mlir4j.dialects.vector.ShapeCastOp;
import org.mlir4j.dialects.vector.ShuffleOp;
import org.mlir4j.dialects.vector.StepOp;
import org.mlir4j.dialects.vector.StoreOp;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransposeOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.dialects.vector.YieldOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;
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
        || op instanceof MaskOp
        || (toRows && op.definition().dialectName().equals("vector") && !isOnRows(op));
  }

  /** Whether a vector op can become llvm ops with no other lowering first. */
  public static boolean isOnRows(Operation op) {
    boolean flat =
        Stream.concat(op.operandTypes().stream(), op.resultTypes().stream())
            .allMatch(type -> Vector.rankOf(type) < 2);
    return switch (op) {
      case ExtractOp extract ->
          extract.isRegular() && RowCuts.dynamicRow(extract.source(), extract.staticPosition()) < 0;
      case InsertOp insert -> RowCuts.dynamicRow(insert.dest(), insert.staticPosition()) < 0;
      case BroadcastOp broadcast -> !(broadcast.source().type() instanceof VectorType);
      case PrintOp print ->
          !PrintLoops.applies(print) || !VectorType.isScalable(print.operandAt(0).type());
      case ShuffleOp _, YieldOp _ -> true;
      case CreateMaskOp _, StepOp _ -> flat && VectorType.isScalable(op.resultAt(0).type());
      case GatherOp _, ScatterOp _ -> flat && Transfer.hasUnitStride(op.operandAt(0));
      case ShapeCastOp _,
          TransposeOp _,
          ExtractStridedSliceOp _,
          InsertStridedSliceOp _,
          ConstantMaskOp _,
          TransferOp _,
          ContractionOp _,
          OuterProductOp _,
          MultiDimReductionOp _,
          ScanOp _,
          MaskOp _ ->
          false;
      default -> flat;
    };
  }

  @Override
  public Set<String> produces() {
    return toRows
        ? Set.of("vector", "arith", "scf", "memref", "ub")
        : Set.of("vector", "arith", "scf", "memref");
  }

  @Override
  public void run(Operation op, PassContext context) {
    // LLVM folds for itself, and folding each row of a long vector would look like a cycle.
    GreedyDriver driver =
        context.prepared(() ->
            new GreedyDriver(patterns())
                .topDown(true)
                .fold(!toRows)
                .hoistConstants(false)
                .simplifyRegions(RegionSimplification.DISABLED)
                .only(each -> each.definition().dialectName().equals("vector")));
    context.forEachPiece(op, driver::run);
  }

  private RowTransfers transfers() {
    return new RowTransfers(unrollLimit, !toRows);
  }

  private PatternSet patterns() {
    RowSums sums = new RowSums(unrollLimit);
    PatternSet patterns =
        LowerVectorMask.patterns()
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
    return !toRows
        ? patterns
        : patterns
            .addAll(VectorLowerings.toRows(TransposeStrategy.ELTWISE, Long.SIZE))
            .add(ExtractOp.class, RowCuts::regularize)
            .add(ExtractOp.class, RowCuts::dynamicExtract)
            .add(InsertOp.class, RowCuts::dynamicInsert)
            .add(LoadOp.class, RowAccesses::load)
            .add(StoreOp.class, RowAccesses::store)
            .add(
                MaskedLoadOp.class,
                (op, rewriter) ->
                    RowAccesses.asTransfer(
                        op, rewriter, op.base(), op.indices(), op.result(), op.mask()))
            .add(
                MaskedStoreOp.class,
                (op, rewriter) ->
                    RowAccesses.asTransfer(
                        op, rewriter, op.base(), op.indices(), op.valueToStore(), op.mask()))
            .add(ExpandLoadOp.class, RowAccesses::expand)
            .add(CompressStoreOp.class, RowAccesses::compress)
            .add(ScatterOp.class, RowAccesses::scatter)
            .add(
                GatherOp.class,
                (op, rewriter) ->
                    op.base().type() instanceof MemRefType
                        && !isOnRows(op)
                        && RowAccesses.gatherLanes(op, rewriter))
            .add(
                ScatterOp.class,
                (op, rewriter) -> !isOnRows(op) && RowAccesses.scatterLanes(op, rewriter))
            .add(PrintOp.class, (op, rewriter) -> !isOnRows(op) && PrintLoops.lower(op, rewriter));
  }
}
