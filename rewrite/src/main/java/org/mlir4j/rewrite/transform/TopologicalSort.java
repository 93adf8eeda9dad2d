package org.mlir4j.rewrite.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.GraphRegions;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Orders the ops of graph regions so that values are defined before they are used, as far as cycles
 * allow.
 */
@PassDef("topological-sort")
public record TopologicalSort() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    List<Block> blocks = new ArrayList<>();
    root.walk(op -> {
      if (op.has(GraphRegions.class)) {
        op.allRegions().forEach(region -> region.forEach(blocks::add));
      }
    });
    blocks.forEach(TopologicalSort::sort);
  }

  /**
   * The order is that of going over the block again and again, taking each op that is ready. In a
   * cycle, the first op is taken.
   */
  public static void sort(Block block) {
    Operation last = block.lastOp();
    Operation end = last != null && last.has(Terminator.class) ? last : null;
    List<Operation> ops = new ArrayList<>(block.ops());
    ops.remove(end);
    Map<Operation, Integer> positions = new HashMap<>();
    ops.forEach(op -> positions.put(op, positions.size()));
    int[] waiting = new int[ops.size()];
    List<int[]> users = ops.stream().map(op -> usersOf(op, positions)).toList();
    users.forEach(each -> Arrays.stream(each).forEach(user -> waiting[user]++));
    NavigableSet<Integer> ready = new TreeSet<>();
    IntStream.range(0, ops.size()).filter(i -> waiting[i] == 0).forEach(ready::add);
    BitSet placed = new BitSet();
    for (int first = 0, at = -1; first < ops.size(); first = placed.nextClearBit(first)) {
      Integer ahead = ready.higher(at);
      at = ahead != null ? ahead : ready.isEmpty() ? first : ready.first();
      ready.remove(at);
      placed.set(at);
      ops.get(at).detach();
      block.insertBefore(end, ops.get(at));
      for (int user : users.get(at)) {
        if (--waiting[user] == 0 && !placed.get(user)) {
          ready.add(user);
        }
      }
    }
  }

  /** The position of the other op of the block that holds each use. */
  private static int[] usersOf(Operation op, Map<Operation, Integer> positions) {
    return op.allResults().stream()
        .flatMap(result -> result.uses().stream())
        .map(use -> op.parentBlock().ancestorOf(use.owner()))
        .filter(user -> user != op)
        .mapToInt(user -> positions.getOrDefault(user, -1))
        .filter(position -> position >= 0)
        .toArray();
  }
}
