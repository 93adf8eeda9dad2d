package org.mlir4j.dialects.scf;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RegionBranchTerminator;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/**
 * Ends an iteration of a {@link ParallelOp} with values, and says for each how two are combined.
 */
@Op(value = "scf.reduce", parents = "scf.parallel")
@Format("(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict")
public abstract class ReduceOp extends Operation
    implements RegionBranchTerminator, RecursiveEffects {
  @Operand
  public abstract OperandRange operands();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract List<Region> reductions();

  @Override
  public OperandRange forwardedOperands(RegionSuccessor to) {
    return operands().subList(0, 0);
  }

  @Override
  protected void verifyRegions() {
    if (regionCount() != operandCount()) {
      throw error("it has %s value(s), but %s region(s)", operandCount(), regionCount());
    }
    for (int i = 0; i < regionCount(); i++) {
      Type type = operandAt(i).type();
      Block block = regionAt(i).entry();
      if (!Value.haveTypes(block.arguments(), List.of(type, type))) {
        throw error("region %s must take two arguments of type %s", i, type);
      }
      if (!(block.lastOp() instanceof ReduceReturnOp)) {
        throw error("region %s must end with 'scf.reduce.return'", i);
      }
    }
  }

  /**
   * Replaces this op by code that combines each value with a partial result, and returns the
   * combined values.
   */
  public final List<Value> combineWith(Rewriter rewriter, List<Value> partial) {
    List<Value> combined = new ArrayList<>();
    for (int i = 0; i < regionCount(); i++) {
      Operation exit = regionAt(i).entry().terminator();
      rewriter.inlineBlockBefore(regionAt(i).entry(), this, List.of(partial.get(i), operandAt(i)));
      combined.add(exit.operandAt(0));
      rewriter.erase(exit);
    }
    rewriter.erase(this);
    return combined;
  }
}
