package org.mlir4j.dialects.affine.transform;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.Footprint;
import org.mlir4j.dialects.affine.analysis.TripCounts;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Tiles the perfect nest that each outermost affine loop starts. */
@PassDef(value = "affine-loop-tile", on = "func.func")
public record AffineLoopTile(
    @Option(value = "The cache, in KiB, to choose tile sizes for", byDefault = "512")
        long cacheSize,
    @Option("Give full tiles loops of their own, with constant trip counts") boolean separate,
    @Option(value = "The tile size of every loop", byDefault = "0") long tileSize,
    @Option("The tile size of each loop, from the outermost; further loops get 4")
        List<Long> tileSizes)
    implements MemoryPass {
  private static final long DEFAULT_SIZE = 4;

  /** Checks the sizes. */
  public AffineLoopTile {
    tileSizes = List.copyOf(tileSizes);
    if (cacheSize < 0 || tileSize < 0 || tileSizes.stream().anyMatch(size -> size <= 0)) {
      throw MlirException.of("pass 'affine-loop-tile' needs positive sizes");
    }
  }

  @Override
  public boolean transform(Operation op, Dependences dependences) {
    boolean changed = false;
    for (Block block : op.regionAt(0)) {
      for (Operation each : block.ops()) {
        if (each instanceof AffineForOp root) {
          List<AffineForOp> band = LoopTiling.perfectNest(root);
          List<AffineForOp> tiled = LoopTiling.tile(band, sizesFor(band), dependences);
          if (separate && !tiled.isEmpty()) {
            FullTiles.separate(tiled.subList(band.size(), tiled.size()));
          }
          changed |= !tiled.isEmpty();
        }
      }
    }
    return changed;
  }

  private long[] sizesFor(List<AffineForOp> band) {
    long[] sizes = new long[band.size()];
    if (tileSize > 0 || !tileSizes.isEmpty()) {
      Arrays.setAll(
          sizes,
          i -> tileSize > 0 ? tileSize : i < tileSizes.size() ? tileSizes.get(i) : DEFAULT_SIZE);
      return sizes;
    }
    // A tile has about as many points as the nest's memory has caches.
    Long bytes = cacheSize == 0 ? Long.valueOf(0) : Footprint.bytes(band.getFirst());
    double points = bytes == null || bytes == 0 ? 1 : Math.ceil(bytes / (cacheSize * 1024.0));
    long side = (long) Math.pow(points, 1.0 / sizes.length);
    for (int i = 0; i < sizes.length; i++) {
      long wanted =
          bytes == null
              ? DEFAULT_SIZE
              : i < sizes.length - 1 ? side : (long) (points / Math.pow((double) side, i));
      sizes[i] = dividing(Math.clamp(wanted, 1, 1 << 20), TripCounts.constant(band.get(i)));
    }
    return sizes;
  }

  /**
   * The nearest size, not above the wanted one, that splits the loop into at least two equal tiles.
   */
  private static long dividing(long wanted, @Nullable Long trips) {
    long size = trips != null && trips > 1 ? Math.min(wanted, trips / 2) : wanted;
    while (trips != null && trips % size != 0) {
      size--;
    }
    return size;
  }
}
