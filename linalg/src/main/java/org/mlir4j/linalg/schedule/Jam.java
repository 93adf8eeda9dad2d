package org.mlir4j.linalg.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.vector.TransferWriteOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.linalg.schedule.nest.Index;

/**
 * Does several iterations of an outer loop side by side, so that its inner loops read once what all
 * of them need.
 */
final class Jam {
  private static final int FACTOR = 4;

  /** The copies of a longer body would not fit the registers. */
  private static final int MOST_OPS = 12;

  private static final long LEAST_WORK = 1 << 18;

  private final ForOp loop;

  /** The values that differ between iterations. */
  private final Set<Value> varying = Collections.newSetFromMap(new IdentityHashMap<>());

  private final List<Cloner> copies = Stream.generate(Cloner::new).limit(FACTOR).toList();
  private boolean shares;

  private Jam(ForOp loop) {
    this.loop = loop;
    varying.add(loop.inductionVar());
  }

  /**
   * Jams the outermost loop of each nest where that is safe and pays. One that fits vector lanes is
   * kept for those.
   */
  static void run(Operation root, Dependences dependences) {
    List<Jam> jams = new ArrayList<>();
    for (ForOp loop : root.findAll(ForOp.class)) {
      Jam jam = new Jam(loop);
      if ((jams.isEmpty() || !jams.getLast().loop.holds(loop))
          && loop.resultCount() == 0
          && Work.stepOf(loop) == 1
          && jam.admits(loop.body(), 0)
          && jam.shares
          && Objects.requireNonNullElse(Work.ifConstant(loop), LEAST_WORK) >= LEAST_WORK
          && Variance.of(loop) == null
          && !dependences.isCarriedBy(loop)) {
        jams.add(jam);
      }
    }
    jams.forEach(Jam::apply);
  }

  /** The depth counts loops and guards. */
  private boolean admits(Block block, int depth) {
    List<Operation> ops = block.ops();
    if (depth > 4 || ops.stream().filter(op -> !op.has(ConstantLike.class)).count() > MOST_OPS) {
      return false;
    }
    boolean innermost =
        depth > 0
            && block.parentOp() instanceof ForOp
            && ops.stream().allMatch(op -> op.regionCount() == 0);
    for (Operation op : ops) {
      if (op instanceof ForOp inner) {
        varying.addAll(inner.regionIterArgs());
        if (Stream.of(inner.lowerBound(), inner.upperBound(), inner.step())
                .anyMatch(varying::contains)
            || inner.unsignedCmp()
            || !admits(inner.body(), depth + 1)) {
          return false;
        }
      } else if (op instanceof IfOp guard) {
        if (varying.contains(guard.condition())
            || !guard.elseRegion().isEmpty()
            || !admits(guard.thenRegion().entry(), depth + 1)) {
          return false;
        }
      } else if (op.regionCount() > 0
          || !(Effects.onlyReads(op) || op instanceof StoreOp || op instanceof TransferWriteOp)) {
        return false;
      }
      if (isUniform(op)) {
        shares |=
            innermost
                && !Effects.isFree(op)
                && op.allOperands().stream().anyMatch(block.parentRegion()::defines);
      } else {
        varying.addAll(op.allResults());
      }
    }
    return true;
  }

  private boolean isUniform(Operation op) {
    return op.regionCount() == 0
        && Effects.onlyReads(op)
        && op.allOperands().stream().noneMatch(varying::contains);
  }

  /** The loop itself is left with the last few iterations. */
  private void apply() {
    Builder builder = Builder.before(loop).locateAt(loop);
    Index first = new Index(builder, loop.lowerBound());
    Index last = new Index(builder, loop.upperBound()).max(first);
    Index end = first.plus(last.minus(first).over(FACTOR).times(FACTOR));
    first.until(
        end,
        FACTOR,
        index -> {
          for (int i = 0; i < FACTOR; i++) {
            copies.get(i).map(loop.inductionVar(), index.plus(i).value());
          }
          copy(builder, loop.body());
        });
    if (last.isKnown() && end.is(last.known())) {
      loop.erase();
    } else {
      loop.useAt(0).set(end.value());
    }
  }

  /** Gives what all copies yield. */
  private List<Value> copy(Builder builder, Block block) {
    for (Operation op : block) {
      builder.locateAt(op);
      if (op instanceof ForOp inner) {
        Cloner any = copies.getFirst();
        deal(
            inner.allResults(),
            Scf.forLoop(
                builder,
                any.get(inner.lowerBound()),
                any.get(inner.upperBound()),
                any.get(inner.step()),
                gather(inner.initArgs()),
                (_, index, carried) -> {
                  copies.forEach(copy -> copy.map(inner.inductionVar(), index));
                  deal(inner.regionIterArgs(), carried);
                  return copy(builder, inner.body());
                }));
      } else if (op instanceof IfOp guard) {
        Scf.ifThen(
            builder,
            copies.getFirst().get(guard.condition()),
            _ -> copy(builder, guard.thenRegion().entry()));
      } else if (op != block.terminator() && isUniform(op)) {
        List<Value> results = builder.clone(op, copies.getFirst()).allResults();
        copies.forEach(copy -> copy.map(op.allResults(), results));
      } else if (op != block.terminator()) {
        copies.forEach(copy -> builder.clone(op, copy));
      }
    }
    return gather(block.terminator().allOperands());
  }

  private List<Value> gather(List<Value> values) {
    return copies.stream().flatMap(copy -> copy.get(values).stream()).toList();
  }

  private void deal(List<? extends Value> values, List<Value> all) {
    for (int i = 0; i < FACTOR; i++) {
      copies.get(i).map(values, all.subList(i * values.size(), (i + 1) * values.size()));
    }
  }
}
