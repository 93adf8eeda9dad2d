package org.mlir4j.linalg.bufferization.oneshot;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Region;

/**
 * The stretches of a region, in op numbers, that jumps to earlier blocks span. Control leaves each
 * only towards its end.
 */
final class BackJumps {
  /** The last op of each stretch, by its first. */
  private final NavigableMap<Integer, Integer> stretches = new TreeMap<>();

  BackJumps(Region region, TensorFlow flow) {
    for (Block block : region) {
      for (Block successor : block.successors()) {
        int from = flow.site(requireNonNull(successor.firstOp())).start;
        int to = flow.site(block.terminator()).end;
        if (from <= to) {
          from = first(from);
          stretches.tailMap(from).clear();
          stretches.put(from, to);
        }
      }
    }
  }

  /** The first op of the stretch that an op lies in, or the op itself. */
  int first(int op) {
    Map.Entry<Integer, Integer> around = stretches.floorEntry(op);
    return around != null && op <= around.getValue() ? around.getKey() : op;
  }

  /** The last op of the stretch that an op lies in, or the op itself. */
  int last(int op) {
    Map.Entry<Integer, Integer> around = stretches.floorEntry(op);
    return around == null ? op : Math.max(op, around.getValue());
  }
}
