package org.mlir4j.ir.trait;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Verify;

/** The op passes control and values between its regions and its results. */
public interface RegionBranch extends Trait {
  /** Where control can go after a region, or, for null, when the op starts. */
  List<RegionSuccessor> regionSuccessors(@Nullable Region from);

  /** Where control can go first if values are the constants that the function gives. */
  default List<RegionSuccessor> entrySuccessors(Function<Value, @Nullable Attribute> constants) {
    return regionSuccessors(null);
  }

  /** The op's operands that are forwarded when it starts with this successor; by default none. */
  default OperandRange entryOperands(RegionSuccessor to) {
    return op().allOperands().subList(0, 0);
  }

  /** Along every edge, the forwarded operands fit the inputs. */
  @Verify(afterRegions = true)
  static void verify(RegionBranch branch) {
    Operation op = branch.op();
    for (RegionSuccessor to : branch.regionSuccessors(null)) {
      verifyEdge(op, op, branch.entryOperands(to), to);
    }
    for (int i = 0; i < op.regionCount(); i++) {
      for (Block block = op.regionAt(i).firstBlock(); block != null; block = block.nextBlock()) {
        Operation last = block.lastOp();
        RegionBranchTerminator exit =
            last == null ? null : last.tryAs(RegionBranchTerminator.class);
        if (exit != null) {
          for (RegionSuccessor to : branch.regionSuccessors(op.regionAt(i))) {
            verifyEdge(op, exit.op(), exit.forwardedOperands(to), to);
          }
        }
      }
    }
  }

  private static void verifyEdge(
      Operation op, Operation from, OperandRange forwarded, RegionSuccessor to) {
    if (!Value.haveSameTypes(forwarded, to.inputs())) {
      Region region = to.region();
      throw op.error(
              "%s is passed to %s, where %s is expected",
              forwarded.types(),
              region == null ? "its results" : "region " + region.index(),
              Value.typesOf(to.inputs()))
          .note(from.location(), "it is passed here");
    }
  }
}
