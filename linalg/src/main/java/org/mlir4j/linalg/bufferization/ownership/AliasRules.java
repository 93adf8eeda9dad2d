package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Remaining;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.linalg.bufferization.DeallocOp;
import org.mlir4j.linalg.bufferization.ownership.BufferOrigins.Origin;
import org.mlir4j.linalg.bufferization.ownership.BufferOrigins.Sameness;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;

/**
 * The rewrites of a bufferization.dealloc that follow from where its buffers come from. Threads may
 * apply them in different functions.
 */
final class AliasRules {
  private final Map<Operation, BufferOrigins> byScope = new ConcurrentHashMap<>();
  private final Operation root;

  AliasRules(Operation root) {
    this.root = root;
  }

  PatternSet patterns() {
    return new PatternSet()
        .add("passOwnership", DeallocOp.class, this::passOwnership)
        .add("dropUnrelated", DeallocOp.class, this::dropUnrelated)
        .add("split", DeallocOp.class, this::split)
        .add("keepOwned", DeallocOp.class, this::keepOwned);
  }

  /** Drops what is known about a function that is done with. */
  void forget(Operation function) {
    byScope.remove(function);
  }

  private List<Origin> origins(DeallocOp op, List<Value> buffers) {
    Operation scope = op.parentRegion().owner();
    while (scope != root && !scope.has(FunctionLike.class) && !scope.definition().isIsolated()) {
      scope = scope.parentRegion().owner();
    }
    BufferOrigins known = byScope.get(scope);
    if (known == null) {
      known = new BufferOrigins(scope);
      byScope.put(scope, known);
    }
    return known.of(buffers);
  }

  /** How the buffer at a position compares with each retained one. */
  private List<Sameness> relations(DeallocOp op, int index) {
    Origin buffer = origins(op, List.of(op.memrefs().get(index))).getFirst();
    List<Sameness> relations = new ArrayList<>(op.resultCount());
    for (Origin retained : origins(op, op.retained())) {
      relations.add(buffer.compare(retained));
    }
    return relations;
  }

  /** r = dealloc(m) if (c) retain (m) → r | c, without m */
  private boolean passOwnership(DeallocOp op, Rewriter rewriter) {
    BitSet passed = new BitSet();
    for (int i = 0; op.resultCount() > 0 && i < op.memrefs().size(); i++) {
      List<Sameness> relations = relations(op, i);
      if (relations.contains(Sameness.MAYBE) || !relations.contains(Sameness.ALWAYS)) {
        continue;
      }
      passed.set(i);
      rewriter.insertAfter(op);
      for (int j = 0; j < relations.size(); j++) {
        if (relations.get(j) == Sameness.ALWAYS) {
          Value either = Arith.ori(rewriter, op.resultAt(j), op.conditions().get(i));
          rewriter.replaceUsesIf(op.resultAt(j), either, use -> use.owner() != either.definingOp());
        }
      }
    }
    return op.dropBuffers(rewriter, passed);
  }

  /** r = dealloc(m) retain (n) → dealloc(m); r = false, if n is never m */
  private boolean dropUnrelated(DeallocOp op, Rewriter rewriter) {
    if (op.resultCount() == 0) {
      return false;
    }
    List<Origin> buffers = origins(op, op.memrefs());
    List<Origin> retained = origins(op, op.retained());
    List<Value> related = new ArrayList<>();
    for (int i = 0; i < retained.size(); i++) {
      if (mayBeAny(retained.get(i), buffers, -1)) {
        related.add(op.retained().get(i));
      }
    }
    if (related.size() == op.resultCount()) {
      return false;
    }
    Value no = Flags.of(rewriter, false);
    DeallocOp fewer = Bufferization.dealloc(rewriter, op.memrefs(), op.conditions(), related);
    List<Value> results = new ArrayList<>();
    for (Value each : op.retained()) {
      results.add(related.contains(each) ? fewer.resultAt(related.indexOf(each)) : no);
    }
    return rewriter.replace(op, results);
  }

  /** dealloc(m, n) → dealloc(m) | dealloc(n), if m is never n */
  private boolean split(DeallocOp op, Rewriter rewriter) {
    if (op.memrefs().size() < 2) {
      return false;
    }
    List<Origin> origins = origins(op, op.memrefs());
    BitSet apart = new BitSet();
    List<DeallocOp> alone = new ArrayList<>();
    for (int i = 0; i < origins.size(); i++) {
      if (!mayBeAny(origins.get(i), origins, i)) {
        apart.set(i);
        alone.add(
            Bufferization.dealloc(
                rewriter,
                List.of(op.memrefs().get(i)),
                List.of(op.conditions().get(i)),
                op.retained()));
      }
    }
    if (alone.isEmpty()) {
      return false;
    }
    DeallocOp rest =
        Bufferization.dealloc(
            rewriter,
            Remaining.of(op.memrefs(), apart),
            Remaining.of(op.conditions(), apart),
            op.retained());
    List<Value> results = new ArrayList<>(rest.updatedConditions());
    for (DeallocOp each : alone) {
      for (int j = 0; j < results.size(); j++) {
        results.set(j, Arith.ori(rewriter, results.get(j), each.resultAt(j)));
      }
    }
    return rewriter.replace(op, results);
  }

  /**
   * r = dealloc(m) if (true) retain (m) → r = true, and without m once that holds for all results
   */
  private boolean keepOwned(DeallocOp op, Rewriter rewriter) {
    BitSet settled = new BitSet();
    BitSet retained = new BitSet();
    boolean changed = false;
    for (int i = 0; op.resultCount() > 0 && i < op.memrefs().size(); i++) {
      List<Sameness> relations =
          Flags.isTrue(op.conditions().get(i)) ? relations(op, i) : List.of();
      for (int j = 0; j < relations.size(); j++) {
        if (relations.get(j) == Sameness.ALWAYS) {
          retained.set(i);
          settled.set(j);
          changed |=
              op.resultAt(j).isUsed()
                  && rewriter.replaceUsesIf(op.resultAt(j), op.conditions().get(i), _ -> true);
        }
      }
    }
    return (settled.cardinality() == op.resultCount() && op.dropBuffers(rewriter, retained))
        || changed;
  }

  private static boolean mayBeAny(Origin buffer, List<Origin> others, int skipped) {
    for (int i = 0; i < others.size(); i++) {
      if (i != skipped && buffer.mayBe(others.get(i))) {
        return true;
      }
    }
    return false;
  }
}
