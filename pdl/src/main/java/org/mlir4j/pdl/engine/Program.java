package org.mlir4j.pdl.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.pdl.interp.Checks;
import org.mlir4j.pdl.interp.Flow;

/**
 * A function as a graph of {@link Step}s. Values that are never live together share a slot, so a
 * frame's size depends on the largest pattern, not on how many there are.
 */
final class Program {
  final Step entry;
  int slotCount;
  final Map<List<@Nullable Object>, Sequence.Link> links = new HashMap<>();

  private final Map<Value, Integer> slots = new HashMap<>();
  private final Map<Block, Step> blocks = new HashMap<>();
  private final Set<Value> neededOnFailure = new HashSet<>();
  private final Statements statements;

  /** Turns an op into a step. The next one is null for a terminator. */
  interface Statements {
    Step compile(Program program, Operation op, @Nullable Step next);
  }

  Program(Flow.FuncOp function, Statements statements) {
    this.statements = statements;
    entry = compile(function.body(), 0);
  }

  int slot(Value value) {
    return requireNonNull(slots.get(value));
  }

  int[] slots(List<Value> values) {
    return values.stream().mapToInt(this::slot).toArray();
  }

  Step step(Block block) {
    return requireNonNull(blocks.get(block));
  }

  /** Whether a value is still used after the check that ends its block has failed. */
  boolean isNeededOnFailure(Value value) {
    return neededOnFailure.contains(value);
  }

  private Step compile(Region region, int firstSlot) {
    List<Block> order = postOrder(region);
    Map<Block, Integer> free = new HashMap<>();
    for (Block block : order.reversed()) {
      int top = free.getOrDefault(block, firstSlot);
      for (Value argument : block.arguments()) {
        allot(argument, top++, free);
      }
      for (Operation op : block) {
        for (Value result : op.allResults()) {
          allot(result, top++, free);
        }
        if (op instanceof Flow.ForEachOp loop) {
          compile(loop.region(), top);
        }
      }
    }
    for (Block block : order) {
      Step step = statements.compile(this, block.terminator(), null);
      for (Operation op = block.terminator().previousOp(); op != null; op = op.previousOp()) {
        step = statements.compile(this, op, step);
      }
      blocks.put(block, step);
    }
    return step(region.entry());
  }

  /** Gives a value a slot, and keeps that from each block on the way to a use. */
  private void allot(Value value, int slot, Map<Block, Integer> free) {
    slots.put(value, slot);
    slotCount = Math.max(slotCount, slot + 1);
    Block home = value.parentBlock();
    Deque<Block> pending = new ArrayDeque<>();
    for (Use use : value.uses()) {
      Operation user = use.owner();
      while (user.parentRegion() != home.parentRegion()) {
        user = requireNonNull(user.parentOp());
      }
      pending.push(user.parentBlock());
    }
    Set<Block> live = new HashSet<>();
    while (!pending.isEmpty()) {
      Block block = pending.pop();
      if (block != home && live.add(block)) {
        free.merge(block, slot + 1, Math::max);
        block.incomingEdges().forEach(edge -> pending.push(edge.owner().parentBlock()));
      }
    }
    if (home.terminator() instanceof Checks.Check check && live.contains(check.falseDest())) {
      neededOnFailure.add(value);
    }
  }

  /** The reachable blocks, each after all that it leads to. */
  private static List<Block> postOrder(Region region) {
    Set<Block> done = new LinkedHashSet<>();
    Map<Block, Iterator<Block>> open = new HashMap<>();
    for (Deque<Block> path = new ArrayDeque<>(List.of(region.entry())); !path.isEmpty(); ) {
      Block block = path.getFirst();
      Iterator<Block> rest = open.computeIfAbsent(block, _ -> block.successors().iterator());
      if (!rest.hasNext()) {
        done.add(path.pop());
        continue;
      }
      Block next = rest.next();
      if (!open.containsKey(next) && next.argumentCount() == 0) {
        path.push(next);
      } else if (!done.contains(next)) {
        throw block
            .terminator()
            .error(
                next.argumentCount() > 0
                    ? "it jumps to a block that takes arguments"
                    : "it jumps back, so the function might never end");
      }
    }
    return List.copyOf(done);
  }
}
