package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.linalg.bufferization.DeallocOp;
import org.mlir4j.linalg.bufferization.ownership.BufferOrigins.Origin;
import org.mlir4j.linalg.bufferization.ownership.BufferOrigins.Sameness;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.RegionSimplification;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Removes the run-time alias checks of bufferization.dealloc ops whose outcome is known. */
@PassDef("buffer-deallocation-simplification")
public record DeallocationSimplification() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    context.forEachPiece(
        root,
        piece -> {
          Rules rules = new Rules(piece);
          PatternSet patterns =
              new PatternSet()
                  .add("passOwnership", DeallocOp.class, rules::passOwnership)
                  .add("dropUnrelated", DeallocOp.class, rules::dropUnrelated)
                  .add("split", DeallocOp.class, rules::split)
                  .add("keepOwned", DeallocOp.class, rules::keepOwned)
                  .addCanonicalizations(
                      definition -> definition.name().equals("bufferization.dealloc"));
          new GreedyDriver(patterns)
              .topDown(false)
              .simplifyRegions(RegionSimplification.NORMAL)
              .run(piece);
        });
  }

  private static final class Rules {
    private final Map<Operation, BufferOrigins> byFunction = new HashMap<>();
    private final Operation root;

    Rules(Operation root) {
      this.root = root;
    }

    private BufferOrigins origins(DeallocOp op) {
      return byFunction.computeIfAbsent(
          Objects.requireNonNullElse(op.ancestorWith(FunctionLike.class), root),
          BufferOrigins::new);
    }

    /** r = dealloc(m) if (c) retain (m) → r | c, without m */
    boolean passOwnership(DeallocOp op, Rewriter rewriter) {
      if (op.resultCount() == 0) {
        return false;
      }
      List<Integer> kept = new ArrayList<>();
      for (int i = 0; i < op.memrefs().size(); i++) {
        List<Sameness> relations = relations(op, i);
        if (relations.contains(Sameness.MAYBE) || !relations.contains(Sameness.ALWAYS)) {
          kept.add(i);
          continue;
        }
        rewriter.insertAfter(op);
        for (int j = 0; j < relations.size(); j++) {
          if (relations.get(j) == Sameness.ALWAYS) {
            Value either = Arith.ori(rewriter, op.resultAt(j), op.conditions().get(i));
            rewriter.replaceUsesIf(
                op.resultAt(j), either, use -> use.owner() != either.definingOp());
          }
        }
      }
      return op.update(rewriter, pick(op.memrefs(), kept), pick(op.conditions(), kept));
    }

    private List<Sameness> relations(DeallocOp op, int index) {
      Origin buffer = origins(op).of(List.of(op.memrefs().get(index))).getFirst();
      return origins(op).of(op.retained()).stream().map(buffer::compare).toList();
    }

    /** r = dealloc(m) retain (n) → dealloc(m); r = false, if n is never m */
    boolean dropUnrelated(DeallocOp op, Rewriter rewriter) {
      List<Origin> buffers = origins(op).of(op.memrefs());
      List<Value> related =
          op.retained().stream()
              .filter(retained ->
                  buffers.stream().anyMatch(origins(op).of(List.of(retained)).getFirst()::mayBe))
              .toList();
      if (related.size() == op.resultCount()) {
        return false;
      }
      Value no = Flags.of(rewriter, false);
      DeallocOp fewer = Bufferization.dealloc(rewriter, op.memrefs(), op.conditions(), related);
      return rewriter.replace(
          op,
          op.retained().stream()
              .map(each -> related.contains(each) ? fewer.resultAt(related.indexOf(each)) : no)
              .toList());
    }

    /** dealloc(m, n) → dealloc(m) | dealloc(n), if m is never n */
    boolean split(DeallocOp op, Rewriter rewriter) {
      List<Value> buffers = List.copyOf(op.memrefs());
      List<Origin> origins = origins(op).of(buffers);
      List<Integer> together = new ArrayList<>();
      List<DeallocOp> alone = new ArrayList<>();
      for (int i = 0; i < buffers.size() && buffers.size() > 1; i++) {
        if (mayBeAnother(origins, i)) {
          together.add(i);
        } else {
          alone.add(
              Bufferization.dealloc(
                  rewriter,
                  List.of(buffers.get(i)),
                  List.of(op.conditions().get(i)),
                  op.retained()));
        }
      }
      if (alone.isEmpty()) {
        return false;
      }
      List<Value> results =
          new ArrayList<>(
              Bufferization.dealloc(
                      rewriter,
                      pick(buffers, together),
                      pick(op.conditions(), together),
                      op.retained())
                  .updatedConditions());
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
    boolean keepOwned(DeallocOp op, Rewriter rewriter) {
      if (op.resultCount() == 0) {
        return false;
      }
      BitSet settled = new BitSet();
      List<Integer> kept = new ArrayList<>();
      boolean changed = false;
      for (int i = 0; i < op.memrefs().size(); i++) {
        List<Sameness> relations =
            Flags.isTrue(op.conditions().get(i)) ? relations(op, i) : List.of();
        if (!relations.contains(Sameness.ALWAYS)) {
          kept.add(i);
        }
        for (int j = 0; j < relations.size(); j++) {
          if (relations.get(j) == Sameness.ALWAYS) {
            settled.set(j);
            changed |=
                op.resultAt(j).isUsed()
                    && rewriter.replaceUsesIf(op.resultAt(j), op.conditions().get(i), _ -> true);
          }
        }
      }
      return (settled.cardinality() == op.resultCount()
              && op.update(rewriter, pick(op.memrefs(), kept), pick(op.conditions(), kept)))
          || changed;
    }

    private static boolean mayBeAnother(List<Origin> origins, int index) {
      for (int j = 0; j < origins.size(); j++) {
        if (j != index && origins.get(index).mayBe(origins.get(j))) {
          return true;
        }
      }
      return false;
    }

    private static List<Value> pick(List<Value> values, List<Integer> positions) {
      return positions.stream().map(values::get).toList();
    }
  }
}
