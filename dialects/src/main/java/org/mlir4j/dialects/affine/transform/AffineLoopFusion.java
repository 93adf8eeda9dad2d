package org.mlir4j.dialects.affine.transform;

import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.Footprint;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Fuses affine loop nests that share a memref, and shrinks the buffers that only the fused nest
 * uses.
 */
@PassDef("affine-loop-fusion")
public record AffineLoopFusion(
    @Option(
            value = "The share of extra work that recomputing a producer may add",
            byDefault = "0.3")
        String computeTolerance,
    @Option(value = "The memory space for small shrunk buffers; -1 for none", byDefault = "-1")
        long fastMemSpace,
    @Option(
            value = "The size, in KiB, up to which a shrunk buffer goes to that space",
            byDefault = "0")
        long localBufThreshold,
    @Option("Fuse whatever is safe, even if it adds work or loses parallelism") boolean maximal,
    @Option("Which nests to fuse: greedy (all), producer or sibling") Mode mode)
    implements MemoryPass {

  /** Which nests to fuse. */
  public enum Mode {
    /** Both kinds. */
    GREEDY,
    /** A nest and one that reads what it writes. */
    PRODUCER,
    /** Nests that read the same memref. */
    SIBLING
  }

  /** Checks the tolerance. */
  public AffineLoopFusion {
    if (!computeTolerance.matches("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")) {
      throw MlirException.of(
          "option 'compute-tolerance' needs a number that is not negative, not '%s'",
          computeTolerance);
    }
  }

  @Override
  public boolean transform(Operation op, Dependences dependences) {
    FusionSearch search =
        new FusionSearch(
            new FusionCost(mode, Double.parseDouble(computeTolerance), maximal), dependences);
    for (Operation each = op; each != null; each = Walk.next(each, op)) {
      for (int i = 0; i < each.regionCount(); i++) {
        for (Block block = each.regionAt(i).firstBlock();
            block != null && each.regionAt(i).hasDominance();
            block = block.nextBlock()) {
          search.fuseIn(block);
        }
      }
    }
    for (Value buffer : search.passedBuffers()) {
      if (PrivateBuffer.shrink(buffer) || search.isScalar(buffer)) {
        place(buffer);
      }
      ScalarReplacement.eraseIfUnread(buffer);
    }
    return search.changed();
  }

  private void place(Value buffer) {
    if (fastMemSpace >= 0
        && buffer.type() instanceof MemRefType type
        && type.hasStaticShape()
        && type.elementCount() * Footprint.elementBytes(type.elementType())
            <= localBufThreshold * 1024.0) {
      buffer.setType(type.withMemorySpace(IntegerAttr.get(type.context().i64(), fastMemSpace)));
    }
  }
}
