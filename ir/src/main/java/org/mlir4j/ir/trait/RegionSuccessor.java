package org.mlir4j.ir.trait;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;

/**
 * Where control can go inside a {@link RegionBranch}.
 *
 * @param region the region that is entered, or null when control leaves the op
 * @param inputs the block arguments or op results that receive the forwarded operands
 */
public record RegionSuccessor(@Nullable Region region, List<Value> inputs) {
  /** Entering a region, all of whose arguments are forwarded. */
  public static RegionSuccessor enter(Region region) {
    return new RegionSuccessor(region, region.entry().arguments());
  }

  /** Leaving an op, all of whose results are forwarded. */
  public static RegionSuccessor leave(Operation op) {
    return new RegionSuccessor(null, op.allResults());
  }
}
