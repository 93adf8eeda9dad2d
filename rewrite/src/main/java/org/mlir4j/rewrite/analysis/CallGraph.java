package org.mlir4j.rewrite.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.symbol.SymbolUses;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.Callable;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;

/** Which {@link Callable}s inside a root call which, as the IR was when the graph was built. */
public final class CallGraph {
  /** A callable with a body. */
  public static final class Node {
    private final Operation op;
    private final Region body;
    private final Set<Node> callees = new LinkedHashSet<>(2);
    private final List<Node> references = new ArrayList<>(0);
    private int useCount;
    private boolean exposed;
    private boolean addressTaken;

    private Node(Operation op, Region body) {
      this.op = op;
      this.body = body;
    }

    /** The callable. */
    public Operation op() {
      return op;
    }

    /** The region that a call runs. */
    public Region body() {
      return body;
    }

    /** What it calls by name, in order of first call. */
    public Set<Node> callees() {
      return Collections.unmodifiableSet(callees);
    }

    /** The node of each reference in its body, be it a call or not. */
    public List<Node> references() {
      return Collections.unmodifiableList(references);
    }

    /** How many references to it there are inside the root. */
    public int useCount() {
      return useCount;
    }

    /** Whether code outside the root may refer to it. */
    public boolean isExposed() {
      return exposed;
    }

    /** Whether every way to reach it is a call by name inside the root. */
    public boolean hasOnlyKnownCallers() {
      return !exposed && !addressTaken;
    }
  }

  /**
   * An op to look into: the table that names mean there, the callable around it, and whether all
   * users of that table are inside the root.
   */
  private record Place(
      Operation op, @Nullable Operation scope, @Nullable Node caller, boolean sealed) {}

  private final SymbolTables tables = new SymbolTables();
  private final List<Node> nodes = new ArrayList<>();
  private final IdentityHashMap<Operation, Node> byOp = new IdentityHashMap<>();
  private final IdentityHashMap<Operation, Node> byCall = new IdentityHashMap<>();

  /** Builds the graph of the callables inside the root, which is not one of them. */
  public CallGraph(Operation root) {
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      Region body =
          op.regionCount() > 0 && op.has(Callable.class)
              ? op.as(Callable.class).callableRegion()
              : null;
      if (body != null && !body.isEmpty()) {
        nodes.add(new Node(op, body));
        byOp.put(op, nodes.getLast());
      }
    }
    Deque<Place> pending = new ArrayDeque<>();
    pending.add(new Place(root, null, null, !root.isAttached()));
    while (!nodes.isEmpty() && !pending.isEmpty()) {
      lookInto(pending.pop(), pending);
    }
  }

  private void lookInto(Place place, Deque<Place> pending) {
    boolean table = place.op.has(SymbolScope.class);
    Operation scope = table ? place.op : place.scope;
    boolean sealed = place.sealed || !table || isPrivate(place.op);
    for (Region region : place.op.allRegions()) {
      for (Block block : region) {
        for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
          if (scope != null) {
            readReferences(op, scope, place.caller);
          }
          if (op.regionCount() > 0) {
            Node node = byOp.get(op);
            if (node != null) {
              Symbol symbol = Symbol.of(op);
              node.exposed =
                  !table
                      || symbol == null
                      || !symbol.isDiscardableWhenUnused()
                      || !(sealed || isPrivate(op));
            }
            pending.add(new Place(op, scope, node != null ? node : place.caller, sealed));
          }
        }
      }
    }
  }

  private static boolean isPrivate(Operation op) {
    Symbol symbol = Symbol.of(op);
    return symbol == null || symbol.visibility() == Symbol.Visibility.PRIVATE;
  }

  private void readReferences(Operation op, Operation scope, @Nullable Node caller) {
    if (!SymbolUses.mayHaveAny(op)) {
      return;
    }
    List<SymbolRefAttr> references = new ArrayList<>(1);
    SymbolUses.forEachIn(op, references::add);
    SymbolRefAttr called = op.has(Call.class) ? op.as(Call.class).calledSymbol() : null;
    for (int i = 0; i < references.size(); i++) {
      Node node = resolve(scope, references.get(i));
      if (node == null) {
        continue;
      }
      boolean isCall = references.get(i) == called && byCall.put(op, node) == null;
      node.useCount++;
      node.addressTaken |= !isCall;
      if (caller != null) {
        caller.references.add(node);
        if (isCall) {
          caller.callees.add(node);
        }
      }
    }
  }

  /** Every node, in the order of the IR. */
  public List<Node> nodes() {
    return Collections.unmodifiableList(nodes);
  }

  /** The node of a callable, if it has one. */
  public @Nullable Node nodeOf(Operation callable) {
    return byOp.get(callable);
  }

  /** What a call that was there when the graph was built calls, if that is a node. */
  public @Nullable Node calleeOf(Operation call) {
    return byCall.get(call);
  }

  /** The node that a name means at an op, if any. */
  public @Nullable Node resolve(Operation from, SymbolRefAttr name) {
    Operation found = tables.resolve(from, name);
    return found == null ? null : byOp.get(found);
  }

  /** The groups of nodes that all reach each other, each after all the groups that it calls. */
  public List<List<Node>> components() {
    return Components.of(nodes, Node::callees);
  }
}
