package org.mlir4j.linalg.tiling;

import java.util.List;
import org.mlir4j.dialects.Slice;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;

/** A box of an op's iterations: for each loop, where it starts and how many steps it takes. */
public record Tile(List<FoldResult> offsets, List<FoldResult> sizes) {
  /** The slice with these offsets and sizes. */
  public Slice slice(Context context) {
    return Slice.contiguous(context, offsets, sizes);
  }
}
