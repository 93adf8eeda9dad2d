package org.mlir4j.gpu;

import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.range.InfersRange;
import org.mlir4j.rewrite.range.IntegerRange;
import org.mlir4j.schema.Attach;

/**
 * Bounds ids and sizes by the op's own bound, by what is known of the launch, or by what devices
 * allow.
 */
@Attach({
  ClusterDimOp.class,
  ClusterDimBlocksOp.class,
  ClusterIdOp.class,
  ClusterBlockIdOp.class,
  BlockDimOp.class,
  BlockIdOp.class,
  GridDimOp.class,
  ThreadIdOp.class,
  GlobalIdOp.class,
  LaneIdOp.class,
  SubgroupIdOp.class,
  NumSubgroupsOp.class,
  SubgroupSizeOp.class,
  LaunchOp.class
})
public record IndexRanges(Operation op) implements InfersRange {
  private static final long MAX_SIZE = 0xffff_ffffL;
  private static final long MAX_CLUSTER = 16;
  private static final long MAX_SUBGROUP = 128;

  @Override
  public @Nullable IntegerRange rangeOf(Value value, Function<Value, IntegerRange> operands) {
    return switch (op) {
      case LaunchOp launch ->
          value instanceof BlockArgument argument
                  && argument.parentBlock().isEntry()
                  && argument.index() < 12
              ? ofArgument(launch, argument.index(), operands)
              : null;
      case BlockDimOp _ -> size(LaunchLevel.BLOCK, MAX_SIZE);
      case GridDimOp _ -> size(LaunchLevel.GRID, MAX_SIZE);
      case ClusterDimBlocksOp _ -> size(LaunchLevel.CLUSTER, MAX_CLUSTER);
      case ThreadIdOp _ -> id(known(LaunchLevel.BLOCK).orElse(MAX_SIZE));
      case BlockIdOp _ -> id(known(LaunchLevel.GRID).orElse(MAX_SIZE));
      case ClusterBlockIdOp _ -> id(known(LaunchLevel.CLUSTER).orElse(MAX_CLUSTER));
      case GlobalIdOp _ ->
          id(known(LaunchLevel.BLOCK).orElse(MAX_SIZE) * known(LaunchLevel.GRID).orElse(MAX_SIZE));
      case LaneIdOp _ -> id(MAX_SUBGROUP);
      case ClusterIdOp _, SubgroupIdOp _ -> id(MAX_SIZE);
      case SubgroupSizeOp _ -> between(1, bound(MAX_SUBGROUP));
      default -> between(1, bound(MAX_SIZE));
    };
  }

  private static IntegerRange ofArgument(
      LaunchOp launch, int position, Function<Value, IntegerRange> operands) {
    IntegerRange given =
        operands.apply(launch.operandAt(launch.asyncDependencies().size() + position % 6));
    IntegerRange possible = between(1, MAX_SIZE);
    IntegerRange size = given.overlaps(possible) ? given.intersect(possible) : possible;
    return position < 6 ? between(0, size.unsignedMax().longValue() - 1) : size;
  }

  private OptionalLong known(LaunchLevel level) {
    return level.knownSize(op, ((GridIndexOp) op).dimension());
  }

  private IntegerRange size(LaunchLevel level, long limit) {
    OptionalLong known = known(level);
    return known.isPresent()
        ? between(known.getAsLong(), known.getAsLong())
        : between(1, bound(limit));
  }

  private IntegerRange id(long size) {
    return between(0, bound(size) - 1);
  }

  private long bound(long otherwise) {
    return op.attribute("upper_bound") instanceof IntegerAttr bound && bound.longValue() > 0
        ? bound.longValue()
        : otherwise;
  }

  private static IntegerRange between(long min, long max) {
    return IntegerRange.between(WideInt.of(64, min), WideInt.of(64, max), false);
  }
}
