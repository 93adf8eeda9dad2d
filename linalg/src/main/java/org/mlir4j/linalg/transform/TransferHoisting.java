package org.mlir4j.linalg.transform;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.tensor.transform.SubsetHoisting;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.TransferWriteOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.analysis.AliasAnalysis;
import org.mlir4j.rewrite.transform.LoopInvariantCodeMotion;

/**
 * Keeps a vector in a loop's own values, where each iteration would move it from and to one place
 * in memory.
 */
public final class TransferHoisting {
  private final Rewriter rewriter;
  private final AliasAnalysis aliases;
  private final boolean onlyIfEntered;
  private final IndexBounds bounds = new IndexBounds();
  private final Map<TransferOp, List<Extent>> footprints = new HashMap<>();

  /**
   * Hoists through a rewriter.
   *
   * @param onlyIfEntered whether a loop must be known to run. Otherwise the caller promises that
   *     the transfers are in bounds even if it does not.
   */
  public TransferHoisting(Rewriter rewriter, AliasAnalysis aliases, boolean onlyIfEntered) {
    this.rewriter = rewriter;
    this.aliases = aliases;
    this.onlyIfEntered = onlyIfEntered;
  }

  /** Hoists from each {@code scf.for} and {@code affine.for} inside an op, inner ones first. */
  public void hoistInside(Operation root) {
    List<Operation> loops = new ArrayList<>();
    root.walkPostOrder(op -> {
      if (op != root && op.has(LoopLike.class)) {
        loops.add(op);
      }
    });
    loops.forEach(LoopInvariantCodeMotion::hoistFrom);
    for (Operation loop : loops) {
      if ((loop instanceof ForOp || loop instanceof AffineForOp)
          && (!onlyIfEntered || isEntered(loop))) {
        hoistFrom(loop);
      }
    }
  }

  private boolean isEntered(Operation op) {
    if (op instanceof ForOp loop) {
      return bounds.greatest(loop.lowerBound()) < bounds.least(loop.upperBound())
          && (!loop.unsignedCmp() || bounds.least(loop.lowerBound()) >= 0);
    }
    Long trips = ((AffineForOp) op).tripCount();
    return trips != null && trips > 0;
  }

  private void hoistFrom(Operation original) {
    Operation loop = original;
    List<Operation> touching = new ArrayList<>();
    loop.regionAt(0)
        .walk(op -> {
          if (!Effects.isFree(op) && !op.has(RecursiveEffects.class)) {
            touching.add(op);
          }
        });
    for (Operation op : List.copyOf(touching)) {
      if (op instanceof TransferReadOp read
          && read.parentOp() == loop
          && !read.isOnTensor()
          && read.allOperands().stream().noneMatch(loop.regionAt(0)::defines)) {
        List<Operation> others =
            touching.stream().filter(other -> other != read && mayTouch(other, read)).toList();
        if (others.stream().allMatch(Effects::onlyReads)) {
          rewriter.moveBefore(read, loop);
          touching.remove(read);
        } else if (others.size() == 1
            && others.getFirst() instanceof TransferWriteOp write
            && writesBack(write, read)) {
          loop = carry(loop, read, write);
          touching.removeAll(List.of(read, write));
        }
      }
    }
  }

  private boolean mayTouch(Operation op, TransferReadOp read) {
    if (op instanceof TransferOp other && other.base() == read.base()) {
      return !areApart(read, footprints.computeIfAbsent(read, TransferOp::footprint), other);
    }
    return op.allOperands().stream()
            .anyMatch(operand ->
                operand.type() instanceof BaseMemRefType && aliases.mayAlias(operand, read.base()))
        || (!op.has(MemoryEffects.class) && aliases.mayBeGlobal(read.base()));
  }

  private boolean areApart(TransferOp a, List<Extent> footprint, TransferOp b) {
    for (int i = 0; i < footprint.size(); i++) {
      Long distance = bounds.difference(a.indices().get(i), b.indices().get(i));
      if (distance != null && distance != 0) {
        Extent lower =
            (distance < 0 ? footprint : footprints.computeIfAbsent(b, TransferOp::footprint))
                .get(i);
        if (!lower.scalable() && Math.abs(distance) >= lower.size()) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean writesBack(TransferWriteOp write, TransferReadOp read) {
    return write.parentBlock() == read.parentBlock()
        && read.isBefore(write)
        && write.base() == read.base()
        && write.hasSamePlace(read)
        && write.mask() == read.mask()
        && SubsetHoisting.ignoresPadding(read, write, op -> !op.definition().isRegistered());
  }

  /** for { write(f(read(m)), m) } → write(for(read(m)) { f }, m) */
  private Operation carry(Operation loop, TransferReadOp read, TransferWriteOp write) {
    Block body = read.parentBlock();
    Operation yield = body.terminator();
    rewriter.replaceUses(read.vector(), body.addArgument(read.vectorType(), read.location()));
    rewriter.modify(
        yield,
        () ->
            yield.setAllOperands(
                Stream.concat(yield.allOperands().stream(), Stream.of(write.vector())).toList()));
    rewriter.moveBefore(read, loop);
    rewriter.modify(
        loop,
        () ->
            (loop instanceof ForOp counted ? counted.initArgs() : ((AffineForOp) loop).inits())
                .append(List.of(read.vector())));
    Operation wider =
        rewriter.insertBefore(loop).insert(loop.copyWith(loop.allOperands(), yield.operandTypes()));
    rewriter.moveRegion(loop.regionAt(0), wider.regionAt(0));
    rewriter.moveAfter(write, wider);
    rewriter.setOperand(write, 0, wider.allResults().getLast());
    rewriter.replace(loop, wider.allResults().subList(0, loop.resultCount()));
    return wider;
  }
}
