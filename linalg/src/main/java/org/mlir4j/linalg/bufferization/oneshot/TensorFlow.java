package org.mlir4j.linalg.bufferization.oneshot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.TensorType;

/**
 * How the tensors of one function pass from op to op, and, once that is decided, which of them
 * share buffers.
 */
public final class TensorFlow {
  private static final int MAX_ORIGINS = 16;

  final Operation root;

  /** Each op before those it holds; without those of nested functions. */
  final List<Site> sites = new ArrayList<>();

  /** The ops with tensors, each after those it holds. */
  final List<Site> postOrder = new ArrayList<>();

  /** Block arguments before the ops of their block, results after the ops inside their op. */
  final List<TensorNode> tensors = new ArrayList<>();

  private final Functions functions;

  TensorFlow(Operation root, Functions functions) {
    this.root = root;
    this.functions = functions;
    number();
    for (int i = 0; i < sites.size(); i++) {
      addAccesses(sites.get(i));
    }
    postOrder.removeIf(site -> !site.hasTensors);
    for (int i = 0; i < postOrder.size(); i++) {
      findOrigins(postOrder.get(i));
    }
    for (int i = sites.size() - 1; i >= 0; i--) {
      findReads(sites.get(i));
    }
  }

  /** The options of the pass. */
  public OneShotBufferize options() {
    return functions.options;
  }

  /**
   * Whether any op needs the elements of the tensor. For an argument of a block, it is known once
   * the op that holds the block is asked.
   */
  public boolean isRead(Value tensor) {
    return node(tensor).read;
  }

  /** Whether any op writes a buffer that the tensor may lie in. */
  public boolean isWritten(Value tensor) {
    return node(tensor).set.writes.size() > 0;
  }

  /** Whether the tensor may lie in a buffer that must not be written. */
  public boolean isReadOnly(Value tensor) {
    return node(tensor).set.readOnly;
  }

  /** Whether two values are tensors that are sure to have the same buffer. */
  public boolean haveSameBuffer(Value a, Value b) {
    return isTensor(a) && isTensor(b) && node(a).representative() == node(b).representative();
  }

  /** Whether two values are tensors whose buffers may overlap. */
  public boolean mayAlias(Value a, Value b) {
    return isTensor(a) && isTensor(b) && node(a).set == node(b).set;
  }

  /** Whether any tensor that may share a buffer with this one passes the test. */
  public boolean anyAlias(Value tensor, Predicate<Value> test) {
    return node(tensor).set.members.stream().anyMatch(member -> test.test(member.value));
  }

  Functions functions() {
    return functions;
  }

  static boolean isTensor(Value value) {
    return value.type() instanceof TensorType;
  }

  TensorNode node(Value tensor) {
    return tensors.get(tensor.slot());
  }

  Site site(Operation op) {
    return sites.get(op.slot());
  }

  private void number() {
    Deque<Site> open = new ArrayDeque<>();
    for (Operation op = root; op != null; op = Functions.next(op, root)) {
      while (!open.isEmpty() && open.getFirst().op != op.parentOp()) {
        close(open.pop());
      }
      if (op != root && op.parentBlock().firstOp() == op) {
        for (int i = 0; i < op.parentBlock().argumentCount(); i++) {
          addNode(op.parentBlock().argument(i), open.getFirst());
        }
      }
      if (op != root && op instanceof FuncOp) {
        continue;
      }
      Site site = new Site(op, options().modelOf(op), sites.size());
      op.setSlot(site.start);
      sites.add(site);
      if (op != root) {
        site.concurrent =
            Order.isConcurrent(open.getFirst().op) ? op.parentRegion() : open.getFirst().concurrent;
      }

      for (int i = 0; i < op.regionCount(); i++) {
        for (Block block = op.regionAt(i).firstBlock(); block != null; block = block.nextBlock()) {
          for (int j = 0; block.isEmpty() && j < block.argumentCount(); j++) {
            addNode(block.argument(j), site);
          }
        }
      }
      open.push(site);
    }
    while (!open.isEmpty()) {
      close(open.pop());
    }
  }

  private void close(Site site) {
    site.end = sites.size() - 1;
    postOrder.add(site);
    for (int i = 0; i < site.op.resultCount(); i++) {
      addNode(site.op.resultAt(i), site);
    }
  }

  private void addNode(Value value, Site owner) {
    if (isTensor(value)) {
      value.setSlot(tensors.size());
      tensors.add(new TensorNode(value, owner));
      owner.hasTensors = true;
    }
  }

  private void addAccesses(Site site) {
    for (int i = 0; i < site.op.operandCount(); i++) {
      Use use = site.op.useAt(i);
      if (!isTensor(use.value())) {
        continue;
      }
      Access access = new Access(site, use, node(use.value()));
      site.hasTensors = true;
      if (site.accesses.isEmpty()) {
        site.accesses = new ArrayList<>(3);
      }
      site.accesses.add(access);
      // An op that stays on tensors is kept apart from other users of a buffer, if that can be
      // copied.
      access.writes =
          site.model == null
              ? use.value().type() instanceof RankedTensorType
              : site.model.writes(use, this);
      access.aliases = site.model == null ? anyAliases(site.op) : site.model.aliases(use, this);
      for (int j = 0; j < access.aliases.size(); j++) {
        node(access.aliases.get(j).value()).sources.add(access);
      }
    }
  }

  /** An op that says nothing may pass a buffer to any of its own values. */
  private static List<Alias> anyAliases(Operation op) {
    List<Value> own = new ArrayList<>(op.allResults());
    for (int i = 0; i < op.regionCount(); i++) {
      if (!op.regionAt(i).isEmpty()) {
        own.addAll(op.regionAt(i).entry().arguments());
      }
    }
    List<Alias> aliases = new ArrayList<>();
    for (Value value : own) {
      if (isTensor(value)) {
        aliases.add(Alias.overlap(value));
      }
    }
    return aliases;
  }

  private void findOrigins(Site site) {
    for (int i = 0; i < site.op.resultCount(); i++) {
      if (!isTensor(site.op.resultAt(i))) {
        continue;
      }
      TensorNode result = node(site.op.resultAt(i));
      result.specified = site.model == null || !site.model.leavesUnspecified();
      Set<TensorNode> origins = isView(result) ? originsOfSources(result) : Set.of();
      if (!origins.isEmpty()) {
        result.origins = List.copyOf(origins);
      }
    }
  }

  private static boolean isView(TensorNode result) {
    for (int i = 0; i < result.sources.size(); i++) {
      if (result.sources.get(i).writes) {
        return false;
      }
    }
    // A callee may give back either its argument or a tensor of its own.
    return !result.sources.isEmpty() && !result.owner.op.has(Call.class);
  }

  /**
   * Empty if the result should count as its own origin: its op writes it inside, or it has too
   * many.
   */
  private static Set<TensorNode> originsOfSources(TensorNode result) {
    Set<TensorNode> origins = new LinkedHashSet<>();
    result.sources.forEach(source -> origins.addAll(source.tensor.origins));
    for (TensorNode origin : origins) {
      if (origin.specified && result.owner.holds(origin.owner)) {
        return Set.of();
      }
    }
    return origins.size() > MAX_ORIGINS ? Set.of() : origins;
  }

  private void findReads(Site site) {
    for (int i = 0; i < site.accesses.size(); i++) {
      Access access = site.accesses.get(i);
      access.reads = site.model == null || site.model.reads(access.use, this);
      if (access.reads) {
        need(access);
      }
    }
  }

  private static void need(Access first) {
    first.needsElements = true;
    Deque<TensorNode> needed = new ArrayDeque<>(2);
    for (TensorNode tensor = first.tensor; tensor != null; tensor = needed.poll()) {
      for (int i = 0; !tensor.read && i < tensor.sources.size(); i++) {
        Access source = tensor.sources.get(i);
        if (!source.writes) {
          source.needsElements = true;
          needed.add(source.tensor);
        }
      }
      tensor.read = true;
    }
  }
}
