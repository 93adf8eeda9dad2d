package org.mlir4j.dialects.scf.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.dialects.BlockCycles;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.scf.ExecuteRegionOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.DominatorTree;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.BlockArguments;
import org.mlir4j.rewrite.analysis.Components;

/**
 * Lifts one region. Cycles become loops first, so that only graphs without cycles are left, and
 * these are taken apart from their entry. After Bahmann, Reissmann, Jahre and Meyer, "Perfect
 * Reconstructability of Control Flow from Demand Dependence Graphs" (2015).
 */
final class Lifting {
  /**
   * Loops nested deeper keep their branches, in an scf.execute_region: each level takes a search of
   * all that it holds.
   */
  private static final int MAX_LOOP_DEPTH = 100;

  /** So do loops whose depth times their number of blocks is more than this. */
  private static final long MAX_LOOP_WORK = 500_000;

  private record Task(Block entry, int depth, boolean mayHaveCycles) {}

  final Builder builder;
  private final Region region;
  private final Deque<Task> tasks = new ArrayDeque<>();
  private final Map<Integer, Value> numbers = new HashMap<>();
  private final Map<Type, Value> poisons = new HashMap<>();
  private final Map<List<Object>, Block> exits = new HashMap<>();

  Lifting(Region region) {
    this.region = region;
    builder = new Builder(region.owner().context());
  }

  void run() {
    DominatorTree tree = new DominatorTree(region);
    Block.eraseAll(region.blocks().stream().filter(block -> !tree.isReachable(block)).toList());
    for (Block block : region.blocks()) {
      if (block.terminator().successorCount() == 0) {
        shareExit(block.terminator());
      }
    }
    tasks.push(new Task(region.entry(), 0, true));
    while (!tasks.isEmpty()) {
      Task task = tasks.pop();
      if (task.mayHaveCycles) {
        liftLoops(task);
      }
      Block entry = task.entry;
      while (entry.terminator().successorCount() > 0) {
        if (entry.terminator().successorCount() == 1) {
          absorbSuccessor(entry);
        } else if (!new Choice(this, entry, task.depth).lift()) {
          break;
        }
      }
    }
  }

  /** Equal ways out of the region get one block. */
  void shareExit(Operation last) {
    List<Object> kind =
        last.regionCount() > 0
            ? List.of(last)
            : List.of(last.definition(), last.operandTypes(), last.allAttributes());
    Block known = exits.get(kind);
    Block exit = known != null ? known : region.addBlock();
    Cf.br(Builder.before(last), exit, last.allOperands());
    if (known == null) {
      last.setAllOperands(exit.addArguments(last.operandTypes(), last.location()));
      last.moveToEnd(exit);
      exits.put(kind, exit);
    } else {
      last.erase();
    }
  }

  private void liftLoops(Task task) {
    for (List<Block> blocks : Components.of(List.of(task.entry), Block::successors)) {
      if (BlockCycles.isCycle(blocks)) {
        Region body = new Cycle(this, blocks).lift();
        if (task.depth < MAX_LOOP_DEPTH && (long) task.depth * blocks.size() < MAX_LOOP_WORK) {
          tasks.push(new Task(body.entry(), task.depth + 1, true));
        } else {
          enclose(body);
        }
      }
    }
  }

  private void enclose(Region body) {
    Operation condition = requireNonNull(body.lastBlock()).terminator();
    Scf.yieldOp(Builder.before(condition), condition.allOperands());
    ExecuteRegionOp inner =
        Scf.executeRegion(builder.insertBefore(body.owner()), condition.operandTypes());
    Block header = body.entry();
    inner.regionAt(0).takeBlocks(body);
    Block entry = body.addBlock();
    List<Value> arguments = entry.addArguments(header.argumentTypes(), condition.location());
    inner.moveToEnd(entry);
    condition.moveToEnd(entry);
    condition.setAllOperands(inner.allResults());
    substitute(header, arguments);
  }

  private static void absorbSuccessor(Block block) {
    Operation branch = block.terminator();
    Block next = branch.successorAt(0);
    substitute(next, BlockArguments.passedAlong(branch.edgeAt(0)));
    branch.erase();
    absorb(block, next);
  }

  static void absorb(Block block, Block next) {
    for (Operation op = next.firstOp(); op != null; op = next.firstOp()) {
      op.moveToEnd(block);
    }
    next.erase();
  }

  /** Replaces a block's arguments, and erases them. */
  static void substitute(Block block, List<Value> values) {
    for (int i = block.argumentCount() - 1; i >= 0; i--) {
      block.argument(i).replaceUsesWith(values.get(i));
      block.eraseArgument(i);
    }
  }

  /** Lifts, later, what a block with one predecessor or none dominates. That has no cycle. */
  void schedule(Block entry, int depth) {
    tasks.push(new Task(entry, depth, false));
  }

  Value number(int value) {
    return numbers.computeIfAbsent(
        value, _ -> Arith.constantInt(atTop(), builder.context().i32(), value));
  }

  Value poison(Type type) {
    return poisons.computeIfAbsent(type, _ -> Ub.poison(atTop(), type));
  }

  private Builder atTop() {
    return new Builder(builder.context()).insertAtStart(region.entry()).locateAt(region.owner());
  }

  /** The values of some blocks that are used outside their region. */
  static List<Value> escaping(Collection<Block> blocks) {
    List<Value> values = new ArrayList<>();
    for (Block block : blocks) {
      block.arguments().forEach(argument -> addIfEscaping(argument, values));
      for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
        for (int i = 0; i < op.resultCount(); i++) {
          addIfEscaping(op.resultAt(i), values);
        }
      }
    }
    return values;
  }

  private static void addIfEscaping(Value value, List<Value> values) {
    for (Use use = value.firstUse(); use != null; use = use.next()) {
      if (isOutside(use)) {
        values.add(value);
        return;
      }
    }
  }

  private static boolean isOutside(Use use) {
    Region home = use.value().parentBlock().parentRegion();
    Operation user = use.owner();
    while (user != null && user.isAttached() && user.parentRegion() != home) {
      user = user.parentOp();
    }
    return user == null || !user.isAttached();
  }

  static void replaceOutside(Value value, Value replacement) {
    value.uses().stream().filter(Lifting::isOutside).forEach(use -> use.set(replacement));
  }

  /**
   * Values of a region as its last block sees them: poison on the paths that do not define them.
   */
  List<Value> carryTo(Block exit, List<Value> values) {
    if (values.isEmpty()) {
      return values;
    }
    DominatorTree tree = new DominatorTree(exit.parentRegion());
    List<Value> carried = new ArrayList<>();
    List<Value> partial = new ArrayList<>();
    for (Value value : values) {
      boolean available = tree.dominates(value.parentBlock(), exit);
      carried.add(available ? value : exit.addArgument(value.type(), value.location()));
      if (!available) {
        partial.add(value);
      }
    }
    for (Edge edge : exit.incomingEdges()) {
      BlockArguments.passedAlong(edge)
          .append(
              partial.stream()
                  .map(value ->
                      tree.dominates(value.parentBlock(), edge.owner().parentBlock())
                          ? value
                          : poison(value.type()))
                  .toList());
    }
    return carried;
  }
}
