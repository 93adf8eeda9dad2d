package org.mlir4j.rewrite.inline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolUses;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.rewrite.analysis.CallGraph;
import org.mlir4j.rewrite.analysis.CallGraph.Node;
import org.mlir4j.rewrite.pass.PassContext;

/** One run of the {@link Inliner}, over the components of the call graph, callees first. */
final class InlinerRun {
  /** The callees through which a call came to be where it is, the last first. */
  private record History(Node callee, @Nullable History earlier) {}

  private record Site(Operation call, Node caller, Node callee, @Nullable History history) {
    boolean repeats() {
      History step = history;
      while (step != null && step.callee != callee) {
        step = step.earlier;
      }
      return step != null;
    }
  }

  private final Inliner options;

  private final PassContext context;
  private final CallGraph graph;
  private final Map<String, Consumer<Operation>> simplifiers = new ConcurrentHashMap<>();
  private final Map<Node, Integer> useCounts = new HashMap<>();
  private final Map<Node, Long> sizes = new HashMap<>();
  private final Set<Node> dead = new LinkedHashSet<>();

  InlinerRun(Inliner options, Operation root, PassContext context) {
    this.options = options;

    this.context = context;
    graph = new CallGraph(root);
  }

  void run() {

    // The first simplification of each function depends on no other, but its effect on use counts
    // waits for its turn.

    graph.nodes().forEach(node -> useCounts.put(node, node.useCount()));
    simplify(graph.nodes());
    for (List<Node> component : graph.components()) {
      component.forEach(node -> recount(node, node.references()));
      for (int iteration = 1;
          inlineInto(component) && iteration < options.maxIterations();
          iteration++) {
        List<Node> alive = component.stream().filter(node -> !dead.contains(node)).toList();
        alive.forEach(node -> count(referencesIn(ownOps(node)), -1));
        simplify(alive);
        alive.forEach(node -> recount(node, List.of()));
      }
    }
    dead.stream().map(Node::op).filter(op -> !op.isErased()).forEach(Operation::erase);
  }

  private void simplify(List<Node> nodes) {
    List<Operation> ops =
        nodes.stream()
            .map(Node::op)
            .filter(op -> op.definition().isIsolated() && !holdsCallable(op))
            .toList();
    context.forEach(
        ops,
        op ->
            simplifiers
                .computeIfAbsent(
                    op.opName(), name -> context.schedule(options.pipelineFor(name), name))
                .accept(op));
  }

  /** Simplifying such an op could erase nodes of the graph. */
  private boolean holdsCallable(Operation callable) {
    Operation op = Walk.next(callable, callable);
    while (op != null && (op.regionCount() == 0 || graph.nodeOf(op) == null)) {
      op = Walk.next(op, callable);
    }
    return op != null;
  }

  private void recount(Node node, List<Node> formerReferences) {
    count(formerReferences, -1);
    count(referencesIn(ownOps(node)), 1);
    sizes.remove(node);
  }

  private void count(List<Node> references, int change) {
    references.forEach(node -> useCounts.merge(node, change, Integer::sum));
  }

  private List<Node> referencesIn(List<Operation> ops) {
    List<Node> references = new ArrayList<>();
    for (int i = 0; i < ops.size(); i++) {
      addReferences(ops.get(i), references);
    }
    return references;
  }

  private void addReferences(Operation op, List<Node> references) {
    if (SymbolUses.mayHaveAny(op)) {
      SymbolUses.forEachIn(
          op,
          name ->
              Optional.ofNullable(graph.resolve(op.parentRegion().owner(), name))
                  .ifPresent(references::add));
    }
  }

  private boolean isUsedOnly(Node node, int times) {
    return !node.isExposed() && useCounts.getOrDefault(node, 0) == times;
  }

  /** Returns whether any call was inlined. */
  private boolean inlineInto(List<Node> component) {
    List<Site> sites = new ArrayList<>();
    for (Node node : component) {
      if (isUsedOnly(node, 0)) {
        dead.add(node);
      } else if (!dead.contains(node)) {
        addSites(ownOps(node), node, null, sites);
      }
    }
    boolean any = false;
    for (int i = 0; i < sites.size(); i++) {
      Site site = sites.get(i);
      if (isWanted(site) && CallInlining.isLegal(site.call, site.callee.body())) {
        addSites(inline(site), site.caller, new History(site.callee, site.history), sites);
        any = true;
      }
    }
    return any;
  }

  private List<Operation> ownOps(Node node) {
    List<Operation> ops = new ArrayList<>();
    Operation op = Walk.next(node.op(), node.op());
    while (op != null) {
      ops.add(op);
      op =
          op.regionCount() > 0 && graph.nodeOf(op) != null
              ? Walk.nextSkippingInside(op, node.op())
              : Walk.next(op, node.op());
    }
    return ops;
  }

  /**
   * Splitting a block costs as much as what follows the call, so later calls go first, unless a
   * threshold makes the order matter.
   */
  private void addSites(
      List<Operation> ops, Node caller, @Nullable History history, List<Site> sites) {
    for (Operation op : options.inliningThreshold() < 0 ? ops.reversed() : ops) {
      SymbolRefAttr name = op.has(Call.class) ? op.as(Call.class).calledSymbol() : null;
      // Names in a body mean the same only in its own table.
      Node callee = name == null || !name.isFlat() ? null : graph.resolve(caller.op(), name);
      if (callee != null) {
        sites.add(new Site(op, caller, callee, history));
      }
    }
  }

  private boolean isWanted(Site site) {
    long threshold = options.inliningThreshold();
    return !dead.contains(site.caller)
        && !dead.contains(site.callee)
        && site.callee != site.caller
        && !site.callee.callees().contains(site.callee)
        && !site.callee.callees().contains(site.caller)
        && !site.repeats()
        && (threshold < 0
            || (threshold > 0 && size(site.callee) * 100 / size(site.caller) <= threshold));
  }

  private long size(Node node) {
    return sizes.computeIfAbsent(node, _ -> node.op().findAll(Operation.class).size() - 1L);
  }

  private List<Operation> inline(Site site) {
    boolean lastUse = isUsedOnly(site.callee, 1);
    count(referencesIn(List.of(site.call)), -1);
    List<Operation> ops = CallInlining.inline(site.call, site.callee.body(), lastUse);
    if (lastUse) {
      dead.add(site.callee);
    } else {
      count(referencesIn(ops), 1);
    }
    sizes.computeIfPresent(site.caller, (_, size) -> size + ops.size() - 1);
    return ops;
  }
}
