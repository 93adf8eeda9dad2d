package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;

/** The memrefs that each block of a function needs from the other blocks of its region. */
final class LiveBuffers {
  private final Map<Block, List<Value>> liveIn = new HashMap<>();

  LiveBuffers(Operation function) {
    function.walk(
        op -> op.allRegions().stream().filter(region -> !region.hasOneBlock()).forEach(this::add));
  }

  private void add(Region region) {
    List<Value> buffers = new ArrayList<>();
    region.forEach(block -> buffers.addAll(Passage.buffers(block.arguments())));
    region.forEach(block -> block.forEach(op -> buffers.addAll(Passage.buffers(op.allResults()))));
    for (Value buffer : buffers) {
      blocksBetween(buffer, buffer.users())
          .forEach(block -> liveIn.computeIfAbsent(block, _ -> new ArrayList<>()).add(buffer));
    }
  }

  /**
   * The other blocks of a value's region that lie on a path from its definition to one of the ops.
   */
  static Set<Block> blocksBetween(Value value, List<Operation> users) {
    Block home = value.parentBlock();
    Deque<Block> pending = new ArrayDeque<>();
    for (Operation user : users) {
      Block block = user.parentBlock();
      while (block.parentRegion() != home.parentRegion()) {
        block = block.parentRegion().owner().parentBlock();
      }
      pending.add(block);
    }
    Set<Block> found = new LinkedHashSet<>();
    for (Block block = pending.poll(); block != null; block = pending.poll()) {
      if (block != home && found.add(block)) {
        for (Edge edge : block.incomingEdges()) {
          pending.add(edge.owner().parentBlock());
        }
      }
    }
    return found;
  }

  List<Value> at(Block block) {
    return liveIn.getOrDefault(block, List.of());
  }
}
