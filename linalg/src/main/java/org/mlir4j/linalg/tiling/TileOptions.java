package org.mlir4j.linalg.tiling;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;

/**
 * How to tile an op.
 *
 * @param sizes for each loop, outermost first, a tile's size or the number of tiles; 0 or no entry
 *     leaves the loop whole
 * @param order the loops of the op in the order of the new ones; those that it leaves out at the
 *     end keep their places
 * @param scalable the loops whose size is multiplied by {@code vector.vscale}
 */
public record TileOptions(
    Kind kind, List<FoldResult> sizes, List<Long> order, Set<Integer> scalable) {
  /** Sizes that are not scalable. */
  public TileOptions(Kind kind, List<FoldResult> sizes, List<Long> order) {
    this(kind, sizes, order, Set.of());
  }

  /** What visits the tiles, and what the sizes mean. */
  public enum Kind {
    /** A nest of {@code scf.for}, which step by the sizes. */
    FOR,
    /** One {@code scf.forall}, which steps by the sizes. */
    FORALL,
    /** One {@code scf.forall}, which counts tiles of the sizes. */
    FORALL_COUNTING,
    /** One {@code scf.forall}, which counts as many tiles as the sizes say. */
    FORALL_THREADS
  }

  /** Constant sizes, with the loops in their own order. */
  public static TileOptions of(Context context, Kind kind, long... sizes) {
    return new TileOptions(kind, MixedValues.of(context, sizes, List.of()), List.of());
  }
}
