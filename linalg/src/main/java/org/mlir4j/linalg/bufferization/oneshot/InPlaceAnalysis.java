package org.mlir4j.linalg.bufferization.oneshot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.mlir4j.dialects.scf.ParallelCombining;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Value;

/**
 * Decides, operand by operand, whether an op may use the operand's own buffer. That joins alias
 * sets, and is allowed unless a write in one then conflicts with a read in another. Only accesses
 * whose spans overlap are compared.
 */
final class InPlaceAnalysis {
  private final TensorFlow flow;
  private final Order order;
  private final Conflicts conflicts;

  private InPlaceAnalysis(TensorFlow flow) {
    this.flow = flow;
    order = new Order(flow);
    conflicts = new Conflicts(flow, order);
  }

  static void run(TensorFlow flow) {
    new InPlaceAnalysis(flow).decideAll();
  }

  /** With no analysis, every write goes to a copy. */
  static void copyEveryWrite(TensorFlow flow) {
    for (Site site : flow.postOrder) {
      for (Access access : site.accesses) {
        access.inPlace = !access.writes || access.exposes() || site.op.has(ParallelCombining.class);
      }
    }
  }

  private void decideAll() {
    flow.tensors.forEach(this::start);
    List<Access> forcedWrites = new ArrayList<>();
    for (Site site : flow.postOrder) {
      for (int i = 0; i < site.accesses.size(); i++) {
        Access access = site.accesses.get(i);
        if (access.needsElements) {
          addRead(access);
        }
        if (access.mustStayInPlace() && access.writes) {
          forcedWrites.add(access);
        } else if (access.mustStayInPlace()) {
          keepInPlace(access);
        }
      }
    }
    for (Access access : forcedWrites) {
      if (!mayStayInPlace(access)) {
        throw access.site.op.error(
            "operand %s must be written in place, but its buffer is read-only or its elements are still needed",
            access.use.index());
      }
      keepInPlace(access);
    }
    for (Site site : decisionOrder()) {
      for (int i = 0; i < site.accesses.size(); i++) {
        Access access = site.accesses.get(i);
        if (!access.inPlace && mayStayInPlace(access)) {
          keepInPlace(access);
        }
      }
    }
    flow.postOrder.forEach(this::findSameBuffers);
  }

  private void start(TensorNode tensor) {
    Bufferizable model = tensor.owner.model;
    // A block that is jumped to has the buffers of the jumps' operands, which answer for
    // themselves.
    boolean jumpedTo =
        tensor.value instanceof BlockArgument && !tensor.value.parentBlock().isEntry();
    tensor.set.readOnly |= model == null || !(jumpedTo || model.isWritable(tensor.value, flow));
    Value other =
        model != null && tensor.value instanceof OpResult result
            ? model.sharesBufferWith(result, flow)
            : null;
    if (other != null) {
      AliasSet.merge(tensor.set, flow.node(other).set);
    }
  }

  private List<Site> decisionOrder() {
    OneShotBufferize options = flow.options();
    List<Site> sites =
        new ArrayList<>(
            options.analysisHeuristic().equals("top-down")
                ? flow.postOrder
                : flow.postOrder.reversed());
    if (options.analysisFuzzerSeed() != 0) {
      Collections.shuffle(sites, new Random(options.analysisFuzzerSeed()));
    } else if (options.analysisHeuristic().equals("bottom-up-from-terminators")) {
      Set<Site> first = new LinkedHashSet<>();
      flow.postOrder.stream()
          .filter(site -> site.op.definition().isTerminator())
          .forEach(exit -> addProducers(exit, first));
      first.addAll(sites);
      return List.copyOf(first);
    }
    return sites;
  }

  private static void addProducers(Site exit, Set<Site> found) {
    found.add(exit);
    Deque<Access> pending = new ArrayDeque<>(exit.accesses);
    for (Access access = pending.pollLast(); access != null; access = pending.pollLast()) {
      if (access.tensor.value instanceof OpResult && found.add(access.tensor.owner)) {
        pending.addAll(access.tensor.sources);
      }
    }
  }

  private void addRead(Access read) {
    int from = Integer.MAX_VALUE;
    int to = read.exposes() ? Integer.MAX_VALUE : -1;
    for (int i = 0; i < read.tensor.origins.size(); i++) {
      TensorNode origin = read.tensor.origins.get(i);
      if (origin.specified || read.exposes()) {
        from = Math.min(from, order.firstBetween(origin, read.site));
        to = Math.max(to, order.lastBetween(origin, read.site));
      }
    }
    read.tensor.set.reads.add(read, from, to);
  }

  private boolean mayStayInPlace(Access access) {
    List<AliasSet> sets = new ArrayList<>(2);
    sets.add(access.tensor.set);
    for (int i = 0; i < access.aliases.size(); i++) {
      AliasSet set = flow.node(access.aliases.get(i).value()).set;
      if (!sets.contains(set)) {
        sets.add(set);
      }
    }
    boolean written = access.writes;
    boolean raced = isRaced(access);
    boolean readOnly = false;
    boolean read = false;
    for (int i = 0; i < sets.size(); i++) {
      written |= sets.get(i).writes.size() > 0;
      raced |= sets.get(i).raced;
      readOnly |= sets.get(i).readOnly;
      read |= sets.get(i).reads.size() > 0;
    }
    return !written || !(readOnly || (raced && read) || anyConflict(access, sets));
  }

  private boolean anyConflict(Access access, List<AliasSet> sets) {
    for (int i = 0; i < sets.size(); i++) {
      Spans reads = sets.get(i).reads;
      if (access.writes
          && reads.any(
              access.site.start, access.site.end, read -> conflicts.exists(read, access))) {
        return true;
      }
      for (int j = 0; j < sets.size(); j++) {
        if (i != j && reads.anyPair(sets.get(j).writes, conflicts::exists)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether it writes, in a parallel loop, to a tensor from outside. */
  private boolean isRaced(Access access) {
    return access.writes
        && access.site.concurrent != null
        && flow.options().checkParallelRegions()
        && access.tensor.origins.stream()
            .anyMatch(origin -> !access.site.concurrent.defines(origin.value));
  }

  private void keepInPlace(Access access) {
    access.inPlace = true;
    for (int i = 0; i < access.aliases.size(); i++) {
      AliasSet.merge(access.tensor.set, flow.node(access.aliases.get(i).value()).set);
    }
    if (access.writes) {
      access.tensor.set.writes.add(access, access.site.start, access.site.end);
      access.tensor.set.raced |= isRaced(access);
    }
  }

  /** A result has the buffer of its sources, if they all have one and pass on all of it. */
  private void findSameBuffers(Site site) {
    for (int i = 0;
        site.model != null && site.op.regionCount() > 0 && i < site.accesses.size();
        i++) {
      // What a loop passes on depends on what its body has turned out to do.
      site.accesses.get(i).aliases = site.model.aliases(site.accesses.get(i).use, flow);
    }
    for (int i = 0; i < site.op.resultCount(); i++) {
      if (TensorFlow.isTensor(site.op.resultAt(i))) {
        TensorNode result = flow.node(site.op.resultAt(i));
        boolean same = !result.sources.isEmpty();
        for (int j = 0; same && j < result.sources.size(); j++) {
          Access source = result.sources.get(j);
          same =
              source.inPlace
                  && passesAll(source, result)
                  && source.tensor.representative()
                      == result.sources.getFirst().tensor.representative();
        }
        if (same) {
          result.representative = result.sources.getFirst().tensor.representative();
        }
      }
    }
  }

  private static boolean passesAll(Access source, TensorNode result) {
    for (int i = 0; i < source.aliases.size(); i++) {
      if (source.aliases.get(i).value() == result.value) {
        return source.aliases.get(i).kind() != Alias.Kind.OVERLAP;
      }
    }
    return false;
  }
}
