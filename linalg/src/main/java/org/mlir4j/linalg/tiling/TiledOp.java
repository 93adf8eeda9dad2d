package org.mlir4j.linalg.tiling;

import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/**
 * What computes one tile.
 *
 * @param op the smaller copy of the op
 * @param values the tile of each result
 * @param parts the slices of the operands that were taken for it
 */
public record TiledOp(Operation op, List<Value> values, List<Value> parts) {
  /** The op's own results are the tiles. */
  public TiledOp(Operation op, List<Value> parts) {
    this(op, op.allResults(), parts);
  }
}
