package org.mlir4j.rewrite.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionBranchTerminator;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.ir.trait.ReturnLike;

/** Which operands of an op only travel on, to a block, a region, a function or a caller. */
public final class Forwards {
  private Forwards() {}

  /** The operands that the op does not merely pass on. */
  public static List<Value> consumedBy(Operation op) {
    boolean last = op.nextOp() == null;
    if (!last && op.regionCount() == 0 && !op.has(Call.class)) {
      return op.allOperands();
    }
    BitSet passed = new BitSet();
    if (op.has(Call.class)) {
      mark(op.as(Call.class).callArguments(), passed);
    }
    for (int i = 0; i < op.successorCount() && op.has(Branch.class); i++) {
      mark(op.as(Branch.class).successorOperands(i), passed);
    }
    forEachRegionEdge(op, (operands, _) -> mark(operands, passed));
    if (last && op.has(ReturnLike.class) && op.parentRegion().owner().has(FunctionLike.class)) {
      return List.of();
    }
    List<Value> consumed = new ArrayList<>(2);
    for (int i = passed.nextClearBit(0); i < op.operandCount(); i = passed.nextClearBit(i + 1)) {
      consumed.add(op.operandAt(i));
    }
    return consumed;
  }

  /**
   * Gives what a {@link RegionBranch}, or a terminator in one, passes along each edge, and the
   * values that receive it.
   */
  public static void forEachRegionEdge(Operation op, BiConsumer<OperandRange, List<Value>> action) {
    RegionBranch branch = op.tryAs(RegionBranch.class);
    Operation parent = op.parentOp();
    if (branch != null) {
      branch
          .regionSuccessors(null)
          .forEach(to -> action.accept(branch.entryOperands(to), to.inputs()));
    } else if (op.has(RegionBranchTerminator.class)
        && parent != null
        && parent.has(RegionBranch.class)) {
      for (RegionSuccessor to : parent.as(RegionBranch.class).regionSuccessors(op.parentRegion())) {
        action.accept(op.as(RegionBranchTerminator.class).forwardedOperands(to), to.inputs());
      }
    }
  }

  private static void mark(OperandRange operands, BitSet positions) {
    positions.set(operands.start(), operands.start() + operands.size());
  }
}
