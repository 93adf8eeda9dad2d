package org.mlir4j.linalg.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.schedule.nest.Index;
import org.mlir4j.rewrite.analysis.AliasAnalysis;

/**
 * Spreads the loops of a function over threads and vector lanes, where that provably changes no
 * result.
 */
final class LoopSchedule {
  /** Loops that are nested deeper are left alone, so that the questions asked stay few. */
  private static final int DEEPEST = 12;

  /**
   * Pieces of a loop are whole multiples of this, so that vector loops in them leave nothing over.
   */
  private static final int MOST_LANES = 16;

  private final Scheduler scheduler;
  private final Dependences dependences;
  private final List<Runnable> changes = new ArrayList<>();

  private LoopSchedule(Scheduler scheduler, Dependences dependences) {
    this.scheduler = scheduler;
    this.dependences = dependences;
  }

  /**
   * Decides on all loops before it changes any, since the analyses do not know the new functions.
   */
  static void run(Operation root, Scheduler scheduler) {
    AliasAnalysis aliases = scheduler.machine().aliases(root);
    InnerSums.run(root, new Dependences(aliases));
    Accumulators.run(root, new Dependences(aliases));
    Jam.run(root, new Dependences(aliases));
    LoopSchedule schedule = new LoopSchedule(scheduler, new Dependences(aliases));
    root.findAll(FuncOp.class)
        .forEach(function -> schedule.visitInside(function, scheduler.machine().threads(), 0));
    schedule.changes.forEach(Runnable::run);
  }

  /** Returns whether a loop inside is vectorized. */
  private boolean visitInside(Operation op, boolean maySpread, int depth) {
    boolean vectorized = false;
    for (Region region : depth < DEEPEST ? op.allRegions() : List.<Region>of()) {
      for (Block block : region) {
        for (Operation inner : block) {
          vectorized |=
              inner instanceof ForOp loop
                  ? visit(loop, maySpread, depth + 1)
                  : visitInside(
                      inner,
                      maySpread && !(inner instanceof ParallelOp || inner instanceof ForallOp),
                      depth + 1);
        }
      }
    }
    return vectorized;
  }

  private boolean visit(ForOp loop, boolean maySpread, int depth) {
    Variance variance = Variance.of(loop);
    List<Combiner> reductions = Variance.combinersOf(loop);
    Long work = Work.ifConstant(loop);
    boolean fitsLanes =
        variance != null
            && reductions != null
            && reductions.stream().allMatch(Combiner::mayReorder)
            && (work == null
                || work * Work.repetitions(requireNonNull(loop.parentOp()))
                    >= Scheduler.WORTH_VECTORIZING);
    boolean fitsThreads =
        maySpread
            && loop.resultCount() == 0
            && Work.stepOf(loop) > 0
            && (work == null || work >= 4 * Scheduler.GRAIN);
    boolean independent = (fitsLanes || fitsThreads) && !dependences.isCarriedBy(loop);
    int ahead = changes.size();
    boolean inside = visitInside(loop, maySpread && !(fitsThreads && independent), depth);
    Pivot pivot =
        fitsLanes && !inside && !independent
            ? Pivot.of(loop, requireNonNull(variance), dependences)
            : null;
    boolean vectorized = fitsLanes && !inside && (independent || pivot != null);
    changes.add(
        ahead,
        () -> {
          if (pivot != null) {
            pivot.split(loop);
          }
          if (fitsThreads && independent) {
            spread(loop, vectorized);
          }
          if (vectorized) {
            VectorLoop.insertBefore(loop, scheduler);
          }
        });
    return inside || vectorized;
  }

  /**
   * Moves a loop into a function that runs a piece of it, and calls that in parallel if there is
   * enough to do.
   */
  private void spread(ForOp loop, boolean inLanes) {
    Builder builder = Builder.before(loop).locateAt(loop);
    Index lower = new Index(builder, loop.lowerBound());
    Index upper = new Index(builder, loop.upperBound());
    long step = Work.stepOf(loop);
    long multiple = inLanes ? MOST_LANES : 1;
    Index span =
        Index.of(builder, Scheduler.GRAIN)
            .piecesOf(Work.perIteration(builder, loop).times(multiple))
            .times(multiple * step);
    Index count = upper.max(lower).minus(lower).piecesOf(span);
    builder.insertAfter(loop);
    Outlining.Outlined piece =
        scheduler.outline(
            loop,
            "piece",
            Collections.nCopies(2, loop.step().type()),
            (inner, bounds) -> {
              loop.moveToEnd(inner.insertionBlock());
              loop.useAt(0).set(bounds.get(0));
              loop.useAt(1).set(bounds.get(1));
              return List.of();
            });
    Runnable together =
        () ->
            scheduler.spread(
                builder,
                List.of(count),
                number -> {
                  Index start = lower.plus(number.getFirst().times(span)).min(upper).max(lower);
                  piece.call(builder, start.value(), start.plus(span).min(upper).value());
                });
    if (count.isKnown()) {
      together.run();
    } else {
      Scf.branch(
          builder,
          count.compare(CmpIPredicate.SGE, Index.of(builder, 4)),
          together,
          () -> piece.call(builder, lower.value(), upper.value()));
    }
  }
}
