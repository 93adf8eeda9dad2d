package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.dialects.scf.IndexSwitchOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;

/**
 * When the buffers that one block may own are last needed. At run time a buffer has at most one
 * owning handle; other handles that show it borrow from that one, and keep it alive.
 */
final class Lifetimes {
  final Block block;
  final List<Operation> ops;

  /** The handles that come in, and then those that the block's ops make. */
  final Set<Value> handles = new LinkedHashSet<>();

  /** The handles whose ownership an op of this block takes over. */
  final Map<Value, Operation> taken = new LinkedHashMap<>();

  private final Custody custody;
  private final BufferFlow flow;
  private final Map<Operation, Integer> positions = new HashMap<>();
  private final Map<Value, Integer> lastUses = new HashMap<>();

  /** The handles that their last user uses more than once. */
  private final Set<Value> repeated = new HashSet<>();

  private final Map<Value, List<Value>> lenders = new HashMap<>();
  private final Map<Value, List<Value>> borrowers = new HashMap<>();
  private final Map<Value, Integer> deaths = new HashMap<>();

  /**
   * Analyses a block.
   *
   * @param inherited handles from other blocks that this one may own
   * @param liveOut handles that later blocks use
   * @param users the ops that use each handle or a view of it, once for each use
   */
  Lifetimes(
      Block block,
      Custody custody,
      List<Value> inherited,
      Set<Value> liveOut,
      Map<Value, List<Operation>> users) {
    this.block = block;
    this.custody = custody;
    flow = custody.flow;
    ops = block.ops();
    handles.addAll(inherited);
    block.arguments().stream().filter(custody::isHandle).forEach(handles::add);
    linkSiblings(List.copyOf(handles));
    for (Operation op : ops) {
      positions.put(op, positions.size());
      List<Value> results = op.allResults().stream().filter(custody::isHandle).toList();
      results.forEach(result -> findLenders(result, op));
      linkSiblings(results);
      handles.addAll(results);
    }
    for (Value handle : handles) {
      findLastUse(handle, users.getOrDefault(handle, List.of()));
      if (liveOut.contains(handle)) {
        lastUses.put(handle, ops.size());
      }
    }
    for (Value handle :
        handles.stream().sorted(Comparator.comparingInt(this::lastUse).reversed()).toList()) {
      BufferFlow.closure(
          List.of(handle),
          value ->
              deaths.putIfAbsent(value, lastUse(handle)) == null ? lendersOf(value) : List.of());
    }
    handles.forEach(this::handOver);
  }

  private void findLastUse(Value handle, List<Operation> users) {
    int last = positions.getOrDefault(handle.definingOp(), -1);
    for (Operation user : users) {
      int at = positions.getOrDefault(block.ancestorOf(user), -1);
      if (at > last) {
        last = at;
        repeated.remove(handle);
      } else if (at == last) {
        repeated.add(handle);
      }
    }
    lastUses.put(handle, last);
  }

  private void linkSiblings(List<Value> siblings) {
    for (int i = 0; i < siblings.size(); i++) {
      for (int j = 0; j < siblings.size() && !custody.isMade(siblings.get(i)); j++) {
        if (i != j && flow.mayCoincide(siblings.get(i), siblings.get(j), custody::isTracked)) {
          link(siblings.get(i), siblings.get(j));
          link(siblings.get(j), siblings.get(i));
        }
      }
    }
  }

  private void findLenders(Value result, Operation op) {
    Set<Value> origins =
        BufferFlow.closure(
            List.of(result),
            value ->
                value.definingOp() == op || op.holds(value.parentBlock().parentRegion().owner())
                    ? flow.sourcesOf(value).stream().map(flow::baseOf).toList()
                    : List.of());
    origins.stream().filter(handles::contains).forEach(lender -> link(result, lender));
  }

  private void link(Value borrower, Value lender) {
    lenders.computeIfAbsent(borrower, _ -> new ArrayList<>()).add(lender);
    borrowers.computeIfAbsent(lender, _ -> new ArrayList<>()).add(borrower);
  }

  /** Lets the last user own a buffer that lives on only through that op's results. */
  private void handOver(Value handle) {
    int at = lastUse(handle);
    if (at < 0 || at >= ops.size() - 1) {
      return;
    }
    Operation op = ops.get(at);
    List<Value> all = borrowers.getOrDefault(handle, List.of());
    if (op != handle.definingOp()
        && Passage.isStructured(op)
        && all.stream().anyMatch(borrower -> borrower.definingOp() == op)
        && all.stream().allMatch(borrower -> borrower.definingOp() == op || deathOf(borrower) < at)
        && (isChoice(op) || (!repeated.contains(handle) && isCarriedBy(op, handle)))) {
      taken.put(handle, op);
    }
  }

  /** Whether the op runs exactly one of its regions, once. */
  static boolean isChoice(Operation op) {
    return (op instanceof IfOp || op instanceof IndexSwitchOp)
        && op.allRegions().stream().allMatch(Region::hasOneBlock);
  }

  private boolean isCarriedBy(Operation op, Value handle) {
    return Passage.from(op).stream()
        .allMatch(passage ->
            IntStream.range(0, passage.operands().size())
                .anyMatch(i ->
                    flow.baseOf(passage.operands().get(i)) == handle
                        && custody.isHandle(passage.inputs().get(i))));
  }

  private int lastUse(Value handle) {
    return lastUses.getOrDefault(handle, -1);
  }

  private List<Value> lendersOf(Value handle) {
    return lenders.getOrDefault(handle, List.of());
  }

  /** The position of the last op that needs the buffer, or -1 if none does. */
  int deathOf(Value handle) {
    return deaths.getOrDefault(handle, -1);
  }

  /** A handle, and all of this block that may own its buffer. */
  Set<Value> possibleOwners(Value handle) {
    return BufferFlow.closure(List.of(handle), this::lendersOf);
  }
}
