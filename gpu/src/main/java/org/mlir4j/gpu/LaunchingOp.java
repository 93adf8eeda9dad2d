package org.mlir4j.gpu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.TypeOf;

/** Runs code once for each thread of a grid of blocks. */
public abstract class LaunchingOp extends CommandOp {
  @Operand(Takes.Size.class)
  public abstract Value gridSizeX();

  @Operand(Takes.Size.class)
  @TypeOf("gridSizeX")
  public abstract Value gridSizeY();

  @Operand(Takes.Size.class)
  @TypeOf("gridSizeX")
  public abstract Value gridSizeZ();

  @Operand(Takes.Size.class)
  @TypeOf("gridSizeX")
  public abstract Value blockSizeX();

  @Operand(Takes.Size.class)
  @TypeOf("gridSizeX")
  public abstract Value blockSizeY();

  @Operand(Takes.Size.class)
  @TypeOf("gridSizeX")
  public abstract Value blockSizeZ();

  @Operand(Takes.Size.class)
  public abstract @Nullable Value clusterSizeX();

  @Operand(Takes.Size.class)
  public abstract @Nullable Value clusterSizeY();

  @Operand(Takes.Size.class)
  public abstract @Nullable Value clusterSizeZ();

  @Operand(Is.I32.class)
  public abstract @Nullable Value dynamicSharedMemorySize();

  /** The number of blocks. */
  public final Dim3 gridSize() {
    return new Dim3(gridSizeX(), gridSizeY(), gridSizeZ());
  }

  /** The number of threads in a block. */
  public final Dim3 blockSize() {
    return new Dim3(blockSizeX(), blockSizeY(), blockSizeZ());
  }

  /** The number of blocks in a cluster, if there are clusters. */
  public final @Nullable Dim3 clusterSize() {
    Value x = clusterSizeX();
    Value y = clusterSizeY();
    Value z = clusterSizeZ();
    return x == null || y == null || z == null ? null : new Dim3(x, y, z);
  }

  /** Gives an op its operands up to the shared memory's size. */
  static OpState addSizes(
      OpState state,
      List<Value> dependencies,
      Dim3 grid,
      Dim3 block,
      @Nullable Dim3 cluster,
      @Nullable Value sharedBytes) {
    state.addOperands(dependencies);
    grid.values().forEach(state::addOperand);
    block.values().forEach(state::addOperand);
    for (Dimension axis : Dimension.values()) {
      state.addOptionalOperand(cluster == null ? null : cluster.get(axis));
    }
    return state.addOptionalOperand(sharedBytes);
  }

  @Override
  protected void verifySelf() {
    Dim3 cluster = clusterSize();
    if (cluster == null
        ? clusterSizeX() != null || clusterSizeY() != null || clusterSizeZ() != null
        : cluster.x().type() != cluster.y().type() || cluster.x().type() != cluster.z().type()) {
      throw error("a cluster needs three sizes of one type");
    }
  }
}
