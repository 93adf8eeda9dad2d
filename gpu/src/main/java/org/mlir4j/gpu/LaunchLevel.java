package org.mlir4j.gpu;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;

/** A level of a launch that has a size. */
public enum LaunchLevel {
  /** Counts threads. */
  BLOCK("known_block_size"),
  /** Counts blocks. */
  GRID("known_grid_size"),
  /** Counts the blocks of a cluster. */
  CLUSTER("known_cluster_size");
  private final String attribute;

  LaunchLevel(String attribute) {
    this.attribute = attribute;
  }

  /** The operands that give this size, if the launch has them. */
  private @Nullable Dim3 sizeIn(LaunchingOp launch) {
    return this == BLOCK
        ? launch.blockSize()
        : this == GRID ? launch.gridSize() : launch.clusterSize();
  }

  /** The size along an axis, if the launch or the function around an op says it. */
  public OptionalLong knownSize(Operation inside, Dimension axis) {
    for (Operation op = inside.parentOp(); op != null; op = op.parentOp()) {
      Dim3 sizes = op instanceof LaunchOp launch ? sizeIn(launch) : null;
      if (sizes != null && sizes.get(axis).constant() instanceof IntegerAttr size) {
        return positive(size.longValue());
      }
      Attribute promised = op instanceof GPUFuncOp ? op.attribute(attribute) : null;
      if ((promised != null ? promised : op.attribute("gpu." + attribute))
              instanceof DenseArrayAttr array
          && array.size() == 3) {
        return positive(array.get(axis.index()) & 0xffff_ffffL);
      }
    }
    return OptionalLong.empty();
  }

  private static OptionalLong positive(long size) {
    return size > 0 ? OptionalLong.of(size) : OptionalLong.empty();
  }
}
