package org.mlir4j.gpu.nvvm;

import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** The registers that tell a thread where it runs. */
public final class SpecialRegisters {
  private SpecialRegisters() {}

  /** A register that never changes. */
  @Format("attr-dict `:` type($res)")
  public abstract static class Fixed extends SpecialRegisterOp implements Pure {}

  /** A register that changes by itself. */
  @Format("attr-dict `:` type($res)")
  public abstract static class Timer extends SpecialRegisterOp {}

  /** A register that tells of clusters, and is missing where there are none. */
  public abstract static class OfCluster extends BoundedRegisterOp {
    @Override
    public boolean runsOn(Chip chip) {
      return chip.version() >= 90;
    }
  }

  /** The thread's place in its warp. */
  @Op("nvvm.read.ptx.sreg.laneid")
  public abstract static class LaneIdOp extends BoundedRegisterOp {}

  /** The threads in a warp. */
  @Op("nvvm.read.ptx.sreg.warpsize")
  public abstract static class WarpSizeOp extends BoundedRegisterOp {}

  /** The warp's place in its multiprocessor. */
  @Op("nvvm.read.ptx.sreg.warpid")
  public abstract static class WarpIdOp extends BoundedRegisterOp {}

  /** The most warps in a multiprocessor. */
  @Op("nvvm.read.ptx.sreg.nwarpid")
  public abstract static class WarpDimOp extends BoundedRegisterOp {}

  /** The number of the multiprocessor. */
  @Op("nvvm.read.ptx.sreg.smid")
  public abstract static class SmIdOp extends BoundedRegisterOp {}

  /** A bound on the numbers of multiprocessors. */
  @Op("nvvm.read.ptx.sreg.nsmid")
  public abstract static class SmDimOp extends BoundedRegisterOp {}

  /** The number of the launch. */
  @Op("nvvm.read.ptx.sreg.gridid")
  public abstract static class GridIdOp extends BoundedRegisterOp {}

  /** The blocks in a cluster. */
  @Op("nvvm.read.ptx.sreg.cluster.nctarank")
  public abstract static class ClusterDim extends BoundedRegisterOp {}

  /** The block's place in its cluster, as one number. */
  @Op("nvvm.read.ptx.sreg.cluster.ctarank")
  public abstract static class ClusterId extends OfCluster {}

  /** A mask with the bit of this lane. */
  @Op("nvvm.read.ptx.sreg.lanemask.eq")
  public abstract static class LaneMaskEqOp extends Fixed {}

  /** A mask with the bits up to this lane. */
  @Op("nvvm.read.ptx.sreg.lanemask.le")
  public abstract static class LaneMaskLeOp extends Fixed {}

  /** A mask with the bits below this lane. */
  @Op("nvvm.read.ptx.sreg.lanemask.lt")
  public abstract static class LaneMaskLtOp extends Fixed {}

  /** A mask with the bits from this lane on. */
  @Op("nvvm.read.ptx.sreg.lanemask.ge")
  public abstract static class LaneMaskGeOp extends Fixed {}

  /** A mask with the bits above this lane. */
  @Op("nvvm.read.ptx.sreg.lanemask.gt")
  public abstract static class LaneMaskGtOp extends Fixed {}

  /** The thread's place in its block, along x. */
  @Op("nvvm.read.ptx.sreg.tid.x")
  public abstract static class ThreadIdXOp extends BoundedRegisterOp {}

  /** The thread's place in its block, along y. */
  @Op("nvvm.read.ptx.sreg.tid.y")
  public abstract static class ThreadIdYOp extends BoundedRegisterOp {}

  /** The thread's place in its block, along z. */
  @Op("nvvm.read.ptx.sreg.tid.z")
  public abstract static class ThreadIdZOp extends BoundedRegisterOp {}

  /** The size of a block, along x. */
  @Op("nvvm.read.ptx.sreg.ntid.x")
  public abstract static class BlockDimXOp extends BoundedRegisterOp {}

  /** The size of a block, along y. */
  @Op("nvvm.read.ptx.sreg.ntid.y")
  public abstract static class BlockDimYOp extends BoundedRegisterOp {}

  /** The size of a block, along z. */
  @Op("nvvm.read.ptx.sreg.ntid.z")
  public abstract static class BlockDimZOp extends BoundedRegisterOp {}

  /** The block's place in the grid, along x. */
  @Op("nvvm.read.ptx.sreg.ctaid.x")
  public abstract static class BlockIdXOp extends BoundedRegisterOp {}

  /** The block's place in the grid, along y. */
  @Op("nvvm.read.ptx.sreg.ctaid.y")
  public abstract static class BlockIdYOp extends BoundedRegisterOp {}

  /** The block's place in the grid, along z. */
  @Op("nvvm.read.ptx.sreg.ctaid.z")
  public abstract static class BlockIdZOp extends BoundedRegisterOp {}

  /** The size of the grid in blocks, along x. */
  @Op("nvvm.read.ptx.sreg.nctaid.x")
  public abstract static class GridDimXOp extends BoundedRegisterOp {}

  /** The size of the grid in blocks, along y. */
  @Op("nvvm.read.ptx.sreg.nctaid.y")
  public abstract static class GridDimYOp extends BoundedRegisterOp {}

  /** The size of the grid in blocks, along z. */
  @Op("nvvm.read.ptx.sreg.nctaid.z")
  public abstract static class GridDimZOp extends BoundedRegisterOp {}

  /** The cluster's place in the grid, along x. */
  @Op("nvvm.read.ptx.sreg.clusterid.x")
  public abstract static class ClusterIdXOp extends OfCluster {}

  /** The cluster's place in the grid, along y. */
  @Op("nvvm.read.ptx.sreg.clusterid.y")
  public abstract static class ClusterIdYOp extends BoundedRegisterOp {}

  /** The cluster's place in the grid, along z. */
  @Op("nvvm.read.ptx.sreg.clusterid.z")
  public abstract static class ClusterIdZOp extends BoundedRegisterOp {}

  /** The size of the grid in clusters, along x. */
  @Op("nvvm.read.ptx.sreg.nclusterid.x")
  public abstract static class ClusterDimXOp extends BoundedRegisterOp {}

  /** The size of the grid in clusters, along y. */
  @Op("nvvm.read.ptx.sreg.nclusterid.y")
  public abstract static class ClusterDimYOp extends BoundedRegisterOp {}

  /** The size of the grid in clusters, along z. */
  @Op("nvvm.read.ptx.sreg.nclusterid.z")
  public abstract static class ClusterDimZOp extends BoundedRegisterOp {}

  /** The block's place in its cluster, along x. */
  @Op("nvvm.read.ptx.sreg.cluster.ctaid.x")
  public abstract static class BlockInClusterIdXOp extends OfCluster {}

  /** The block's place in its cluster, along y. */
  @Op("nvvm.read.ptx.sreg.cluster.ctaid.y")
  public abstract static class BlockInClusterIdYOp extends OfCluster {}

  /** The block's place in its cluster, along z. */
  @Op("nvvm.read.ptx.sreg.cluster.ctaid.z")
  public abstract static class BlockInClusterIdZOp extends OfCluster {}

  /** The size of a cluster in blocks, along x. */
  @Op("nvvm.read.ptx.sreg.cluster.nctaid.x")
  public abstract static class ClusterDimBlocksXOp extends OfCluster {}

  /** The size of a cluster in blocks, along y. */
  @Op("nvvm.read.ptx.sreg.cluster.nctaid.y")
  public abstract static class ClusterDimBlocksYOp extends OfCluster {}

  /** The size of a cluster in blocks, along z. */
  @Op("nvvm.read.ptx.sreg.cluster.nctaid.z")
  public abstract static class ClusterDimBlocksZOp extends BoundedRegisterOp {}

  /** The bytes of a block's shared memory. */
  @Op("nvvm.read.ptx.sreg.total.smem.size")
  public abstract static class TotalSmemSize extends Fixed {}

  /** The bytes of shared memory that the launch asked for. */
  @Op("nvvm.read.ptx.sreg.dynamic.smem.size")
  public abstract static class DynamicSmemSize extends Fixed {}

  /** The bytes of a block's shared memory, with those that the system reserves. */
  @Op("nvvm.read.ptx.sreg.aggr.smem.size")
  public abstract static class AggrSmemSize extends Fixed {
    @Override
    public boolean runsOn(Chip chip) {
      return chip.version() >= 90;
    }
  }

  /** A count of cycles, in 32 bits. */
  @Op("nvvm.read.ptx.sreg.clock")
  public abstract static class ClockOp extends Timer {}

  /** A count of cycles. */
  @Op("nvvm.read.ptx.sreg.clock64")
  public abstract static class Clock64Op extends Timer {}

  /** A count of nanoseconds. */
  @Op("nvvm.read.ptx.sreg.globaltimer")
  public abstract static class GlobalTimerOp extends Timer {}

  /** A count of nanoseconds, in 32 bits. */
  @Op("nvvm.read.ptx.sreg.globaltimer.lo")
  public abstract static class GlobalTimerLoOp extends Timer {}
}
