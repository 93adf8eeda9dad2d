package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.AffineDmaOp;
import org.mlir4j.dialects.affine.AffineDmaWaitOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineIfOp;
import org.mlir4j.dialects.affine.AffineLoadOp;
import org.mlir4j.dialects.affine.AffineMaxOp;
import org.mlir4j.dialects.affine.AffineMinOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.affine.AffinePrefetchOp;
import org.mlir4j.dialects.affine.AffineStoreOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.AffineVectorLoadOp;
import org.mlir4j.dialects.affine.AffineVectorStoreOp;
import org.mlir4j.dialects.affine.BasisOp;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.scf.ReduceOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Folding;
import org.mlir4j.rewrite.Rewriter;

/**
 * One run of {@link LowerAffine}. Each op is folded first. An op with results keeps its uses until
 * the end, so that the loops and conditions after it can still take it into their maps.
 */
final class AffineLowering {
  private final Rewriter rewriter;
  private final AffineArithmetic arithmetic;
  private final List<Operation> superseded = new ArrayList<>();
  private final Map<Value, Value> replacements = new HashMap<>();

  AffineLowering(Context context) {
    rewriter = new Rewriter(context);
    arithmetic = new AffineArithmetic(rewriter);
  }

  /** Lowers ops that are listed from the outside in. */
  void lowerAll(List<Operation> ops) {
    for (Operation op : ops) {
      if (op.isErased()) {
        continue;
      }
      rewriter.insertBefore(op).locateAt(op);
      List<Value> results = fold(op);
      supersede(op, results != null ? results : lower(op));
    }
    for (Operation op : superseded) {
      for (int i = 0; i < op.resultCount(); i++) {
        op.resultAt(i).replaceUsesWith(resolve(op.resultAt(i)));
      }
    }
    for (Operation op : superseded) {
      if (!op.isErased()) {
        op.erase();
      }
    }
  }

  private void supersede(Operation op, List<Value> results) {
    if (results.isEmpty()) {
      op.erase();
      return;
    }
    superseded.add(op);
    for (int i = 0; i < results.size(); i++) {
      Value result = resolve(results.get(i));
      if (result == op.resultAt(i)) {
        throw op.error("its result is defined as itself");
      }
      replacements.put(op.resultAt(i), result);
    }
  }

  private Value resolve(Value value) {
    Value last = value;
    for (Value next = value; next != null; next = replacements.get(last)) {
      last = next;
    }
    return last;
  }

  private @Nullable List<Value> fold(Operation op) {
    List<? extends FoldResult> folded = Folding.fold(op);
    while (folded != null && folded.isEmpty()) {
      folded = Folding.fold(op);
    }
    if (folded == null) {
      return null;
    }
    List<Value> values = new ArrayList<>();
    for (FoldResult each : folded) {
      Value value =
          each instanceof Value given
              ? given
              : rewriter.materialize(op, (Attribute) each, op.resultAt(values.size()).type());
      if (value == null) {
        return null;
      }
      values.add(value);
    }
    return values;
  }

  private List<Value> lower(Operation op) {
    if (op instanceof AffineAccessOp access) {
      return lowerAccess(access, arithmetic.results(access.map(), access.mapOperands()));
    }
    return switch (op) {
      case AffineApplyOp apply -> arithmetic.results(apply.map(), apply.mapOperands());
      case AffineForOp loop -> lowerFor(loop);
      case AffineIfOp branch -> lowerIf(branch);
      case AffineMinOp min -> List.of(arithmetic.min(min.valueMap()));
      case AffineMaxOp max -> List.of(arithmetic.max(max.valueMap()));
      case AffineParallelOp loop -> lowerParallel(loop);
      case AffineDmaOp transfer -> lowerTransfer(transfer);
      default -> DigitArithmetic.expand(rewriter, (BasisOp) op);
    };
  }

  private List<Value> lowerAccess(AffineAccessOp op, List<Value> indices) {
    Value memref = op.memref();
    if (op instanceof AffineLoadOp) {
      return List.of(MemRef.load(rewriter, memref, indices));
    }
    if (op instanceof AffineVectorLoadOp load) {
      return List.of(Vector.load(rewriter, load.result().type(), memref, indices));
    }
    if (op instanceof AffineStoreOp store) {
      MemRef.store(rewriter, store.value(), memref, indices);
    } else if (op instanceof AffinePrefetchOp hint) {
      MemRef.prefetch(
          rewriter, memref, indices, hint.isWrite(), hint.localityHint(), hint.isDataCache());
    } else {
      Vector.store(rewriter, ((AffineVectorStoreOp) op).value(), memref, indices);
    }
    return List.of();
  }

  /**
   * The memref ops take the count of elements before the tag when they start, and after it when
   * they wait.
   */
  private List<Value> lowerTransfer(AffineDmaOp op) {
    List<Value> operands = new ArrayList<>();
    int tag = 0;
    for (AffineDmaOp.Access access : op.accesses()) {
      tag = operands.size();
      operands.add(access.memref());
      operands.addAll(arithmetic.results(access.map(), access.mapOperands()));
    }
    List<Value> counts = op.counts();
    if (op instanceof AffineDmaWaitOp) {
      MemRef.dmaWait(
          rewriter, operands.getFirst(), operands.subList(1, operands.size()), counts.getFirst());
    } else {
      operands.add(tag, counts.getFirst());
      operands.addAll(counts.subList(1, counts.size()));
      MemRef.dmaStart(rewriter, operands);
    }
    return List.of();
  }

  private List<Value> lowerFor(AffineForOp op) {
    ForOp loop =
        Scf.forOp(
            rewriter,
            op.resultTypes(),
            arithmetic.max(op.lowerBound()),
            arithmetic.min(op.upperBound()),
            Arith.constantIndex(rewriter, op.step()),
            op.inits(),
            false);
    moveBody(op.region(), loop.region());
    return loop.results();
  }

  private List<Value> lowerIf(AffineIfOp op) {
    IfOp branch =
        Scf.ifOp(rewriter, op.resultTypes(), arithmetic.contains(op.condition(), op.operands()));
    moveBody(op.thenRegion(), branch.thenRegion());
    moveBody(op.elseRegion(), branch.elseRegion());
    return branch.allResults();
  }

  private void moveBody(Region from, Region to) {
    if (!from.isEmpty()) {
      Operation end = from.entry().terminator();
      to.takeBlocks(from);
      Scf.yieldOp(rewriter.insertBefore(end).locateAt(end), end.allOperands());
      rewriter.erase(end);
    }
  }

  private List<Value> lowerParallel(AffineParallelOp op) {
    List<AffineValueMap> lowerBounds = op.lowerBounds();
    List<AffineValueMap> upperBounds = op.upperBounds();
    Operation end = op.body().terminator();
    if (lowerBounds.isEmpty()) {
      return runOnce(op, end);
    }
    List<Value> lower = new ArrayList<>();
    List<Value> upper = new ArrayList<>();
    for (int i = 0; i < lowerBounds.size(); i++) {
      lower.add(arithmetic.max(lowerBounds.get(i)));
      upper.add(arithmetic.min(upperBounds.get(i)));
    }
    List<Value> steps =
        op.steps().stream().map(step -> Arith.constantIndex(rewriter, step)).toList();
    List<AtomicRMWKind> kinds = op.reductions();
    List<Value> identities = new ArrayList<>();
    for (AtomicRMWKind kind : kinds) {
      if (kind == AtomicRMWKind.ASSIGN) {
        throw op.error("\"assign\" cannot be lowered, as it has no value to start from");
      }
      identities.add(kind.identity(rewriter, op.resultAt(identities.size()).type()));
    }
    ParallelOp loop = Scf.parallel(rewriter, op.resultTypes(), lower, upper, steps, identities);
    loop.region().takeBlocks(op.region());
    ReduceOp reduce =
        Scf.reduce(rewriter.insertBefore(end).locateAt(end), end.allOperands(), kinds.size());
    rewriter.erase(end);
    for (int i = 0; i < kinds.size(); i++) {
      AtomicRMWKind kind = kinds.get(i);
      rewriter
          .locateAt(op)
          .addBlock(
              reduce.regionAt(i),
              Collections.nCopies(2, op.resultAt(i).type()),
              pair -> Scf.reduceReturn(rewriter, kind.combine(rewriter, pair.get(0), pair.get(1))));
    }
    return loop.allResults();
  }

  /** A nest of no loops has one iteration, which scf.parallel cannot express. */
  private List<Value> runOnce(AffineParallelOp op, Operation end) {
    List<Value> yielded = List.copyOf(end.allOperands());
    rewriter.erase(end);
    rewriter.inlineBlockBefore(op.body(), op, List.of());
    return yielded;
  }
}
