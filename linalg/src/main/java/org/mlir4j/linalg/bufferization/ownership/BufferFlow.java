package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.mlir4j.ir.Dominance;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.ForwardsMemory;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.ViewLike;

/** How memrefs flow inside one op: through views, selects, branches and regions. */
final class BufferFlow {
  private static final int MAX_PAIRS = 2_000;

  /** For values that are received together, entries at one index come along one passage. */
  private final Map<Value, List<Value>> sources = new LinkedHashMap<>();

  private final Map<Value, List<Value>> receivers = new HashMap<>();

  /** Values that may also be something else than their sources. */
  private final Set<Value> open = new HashSet<>();

  private final Map<Value, Value> same = new HashMap<>();
  private final Map<Value, Value> bases = new HashMap<>();
  private final Dominance dominance = new Dominance();
  private boolean merged;

  /** The ops inside the root, apart from those in nested functions. */
  final List<Operation> ops = new ArrayList<>();

  BufferFlow(Operation root) {
    for (Operation op = Walk.next(root, root);
        op != null;
        op = op.has(FunctionLike.class) ? Walk.nextSkippingInside(op, root) : Walk.next(op, root)) {
      ops.add(op);
      for (int i = 0; i < op.resultCount(); i++) {
        OpResult result = (OpResult) op.resultAt(i);
        if (Passage.isBuffer(result) && op.has(ViewLike.class)) {
          add(op.as(ViewLike.class).viewSource(), result);
        } else if (Passage.isBuffer(result) && op.has(ForwardsMemory.class)) {
          op.as(ForwardsMemory.class).sourcesOf(result).forEach(source -> add(source, result));
        }
      }
      if (op.regionCount() > 0 || op.nextOp() == null) {
        Passage.from(op).forEach(this::add);
      }
    }
  }

  /** The flow in which a call may return any of its arguments, or something else. */
  static BufferFlow throughCalls(Operation root) {
    BufferFlow flow = new BufferFlow(root);
    for (Operation op : flow.ops) {
      for (Value result :
          op.has(Call.class) ? Passage.buffers(op.allResults()) : List.<Value>of()) {
        flow.markOpen(result);
        Passage.buffers(op.allOperands()).forEach(argument -> flow.add(argument, result));
      }
    }
    return flow;
  }

  boolean isOpen(Value value) {
    return open.contains(value);
  }

  private void add(Passage passage) {
    for (int i = 0; i < Math.min(passage.operands().size(), passage.inputs().size()); i++) {
      if (Passage.isBuffer(passage.inputs().get(i))) {
        add(passage.operands().get(i), passage.inputs().get(i));
      }
    }
  }

  /** Says that a value may show the memory of a source. */
  void add(Value source, Value value) {
    sources.computeIfAbsent(value, _ -> new ArrayList<>(2)).add(source);
    receivers.computeIfAbsent(source, _ -> new ArrayList<>(2)).add(value);
  }

  /** Says that a value may show other memory than that of its sources. */
  void markOpen(Value value) {
    open.add(value);
  }

  List<Value> sourcesOf(Value value) {
    return sources.getOrDefault(value, List.of());
  }

  /** The values, and all that they may come from. */
  Set<Value> upstreamOf(Collection<Value> values) {
    return closure(values, this::sourcesOf);
  }

  /** The values, and all that they may flow to. */
  Set<Value> downstreamOf(Collection<Value> values) {
    return closure(values, value -> receivers.getOrDefault(value, List.of()));
  }

  static Set<Value> closure(Collection<Value> start, Function<Value, List<Value>> next) {
    Set<Value> found = new LinkedHashSet<>();
    Deque<Value> pending = new ArrayDeque<>(start);
    for (Value value = pending.poll(); value != null; value = pending.poll()) {
      if (found.add(value)) {
        pending.addAll(next.apply(value));
      }
    }
    return found;
  }

  /** The outermost value in scope that always shows the same allocation as this one. */
  Value baseOf(Value value) {
    if (!merged) {
      merged = true;
      merge();
    }
    List<Value> path = new ArrayList<>();
    Value at = value;
    Value base = bases.get(at);
    while (base == null) {
      path.add(at);
      Value outer = same.get(at);
      while (outer != null && !precedes(outer, at)) {
        outer = same.get(outer);
      }
      base = outer == null ? at : bases.get(outer);
      at = outer == null ? at : outer;
    }
    for (Value each : path) {
      bases.put(each, base);
    }
    return base;
  }

  /** Finds the values that have one source, not counting themselves. */
  private void merge() {
    Map<Value, Value> leaders = new HashMap<>();
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Map.Entry<Value, List<Value>> entry : sources.entrySet()) {
        Value value = entry.getKey();
        if (same.containsKey(value) || open.contains(value)) {
          continue;
        }
        List<Value> others =
            entry.getValue().stream()
                .map(source -> leader(source, leaders))
                .filter(source -> source != value)
                .distinct()
                .toList();
        if (others.size() == 1) {
          same.put(value, others.getFirst());
          leaders.put(value, others.getFirst());
          changed = true;
        }
      }
    }
  }

  private static Value leader(Value value, Map<Value, Value> leaders) {
    Value leader = value;
    for (Value next = leaders.get(leader); next != null; next = leaders.get(leader)) {
      leader = next;
    }
    for (Value at = value; at != null && at != leader; ) {
      at = leaders.put(at, leader);
    }
    return leader;
  }

  private boolean precedes(Value first, Value second) {
    Operation at =
        second instanceof OpResult result ? result.owner() : second.parentBlock().firstOp();
    return at != null && !areSiblings(first, second) && dominance.dominates(first, at);
  }

  private static boolean areSiblings(Value a, Value b) {
    return a.definingOp() == b.definingOp() && a.parentBlock() == b.parentBlock();
  }

  /**
   * Whether two values, both in scope at some point, may there show one allocation. Unlike a
   * comparison of origins, this tells apart what one op allocates in different iterations.
   *
   * @param counts which values may show an allocation that is of interest
   */
  boolean mayCoincide(Value first, Value second, Predicate<Value> counts) {
    Set<List<Value>> seen = new HashSet<>();
    Deque<List<Value>> pending = new ArrayDeque<>();
    pending.add(List.of(first, second));
    for (List<Value> pair = pending.poll(); pair != null; pair = pending.poll()) {
      Value a = baseOf(pair.get(0));
      Value b = baseOf(pair.get(1));
      if (!counts.test(a) || !counts.test(b) || !seen.add(List.of(a, b))) {
        continue;
      }
      if (a == b || seen.size() > MAX_PAIRS) {
        return true;
      }
      Operation maker = a.definingOp();
      if (areSiblings(a, b) && (maker == null || maker.regionCount() > 0)) {
        for (int i = 0; i < Math.min(sourcesOf(a).size(), sourcesOf(b).size()); i++) {
          pending.add(List.of(sourcesOf(a).get(i), sourcesOf(b).get(i)));
        }
      } else {
        Value later = precedes(a, b) ? b : a;
        sourcesOf(later).forEach(source -> pending.add(List.of(source, later == a ? b : a)));
      }
    }
    return false;
  }
}
