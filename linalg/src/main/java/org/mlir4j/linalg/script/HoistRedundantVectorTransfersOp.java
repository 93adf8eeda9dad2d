package org.mlir4j.linalg.script;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.transform.TransferHoisting;
import org.mlir4j.rewrite.analysis.AliasAnalysis;
import org.mlir4j.rewrite.analysis.ArgumentOverlap;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Moves transfers that each iteration repeats out of the loops of each function. */
@Op("transform.structured.hoist_redundant_vector_transfers")
public abstract class HoistRedundantVectorTransfersOp extends RewritingOp implements Applicable {
  @Property(name = "verify_non_zero_trip")
  public abstract boolean verifyNonZeroTrip();

  @Result(HandleType.OpHandle.class)
  public abstract Value transformed();

  @Override
  public void apply(Application run) {
    Map<Operation, AliasAnalysis> aliases = new HashMap<>();
    run.forEach(
        target(),
        FuncOp.class,
        function -> {
          AliasAnalysis analysis =
              aliases.computeIfAbsent(
                  Objects.requireNonNullElse(function.parentOp(), function),
                  module -> new AliasAnalysis(ArgumentOverlap.of(module)));
          new TransferHoisting(run.rewriter(), analysis, verifyNonZeroTrip()).hoistInside(function);
          run.add(transformed(), function);
        });
  }
}
