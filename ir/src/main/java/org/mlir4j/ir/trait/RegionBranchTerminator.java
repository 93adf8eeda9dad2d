package org.mlir4j.ir.trait;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;

/** The terminator hands control back to the {@link RegionBranch} around it. */
public interface RegionBranchTerminator extends Terminator {
  /** The operands that are forwarded to a successor; by default all. */
  default OperandRange forwardedOperands(RegionSuccessor to) {
    return op().allOperands();
  }

  /** Where control can go if values are the constants that the function gives. */
  default List<RegionSuccessor> exitSuccessors(Function<Value, @Nullable Attribute> constants) {
    Region region = op().parentRegion();
    return region.owner().as(RegionBranch.class).regionSuccessors(region);
  }
}
