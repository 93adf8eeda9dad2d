package org.mlir4j.dialects.scf;

import java.util.List;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.GraphRegions;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;

/** Ends an iteration of a {@link ForallOp}, and holds its updates of the shared outputs. */
@Op(value = "scf.forall.in_parallel", parents = "scf.forall")
public abstract class InParallelOp extends Operation
    implements Pure, Terminator, NoTerminator, GraphRegions, NoRegionArguments {
  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  /** The updates of one shared output. */
  public final List<Operation> updatesOf(Value output) {
    return region().entry().ops().stream()
        .filter(op -> op.as(ParallelCombining.class).destination() == output)
        .toList();
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    state.addRegion(in.ensureTerminator(in.region(), state));
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ').printRegion(region(), false, true).printAttributes(this);
  }

  @Override
  protected void verifyRegions() {
    List<Value> outputs = ((ForallOp) parentRegion().owner()).regionIterArgs();
    for (Operation op : region().entry()) {
      if (!op.has(ParallelCombining.class)) {
        throw error("it can hold only updates of shared outputs, not '%s'", op.opName());
      }
      if (!outputs.contains(op.as(ParallelCombining.class).destination())) {
        throw op.error("it must update a shared output of the loop");
      }
    }
  }
}
