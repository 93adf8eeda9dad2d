package org.mlir4j.dialects.scf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Remaining;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** The canonicalizations of {@link ForallOp}. */
final class ForallPatterns {
  private ForallPatterns() {}

  /** bounds and steps that are constant operands → static entries */
  @Canonicalize
  static boolean foldConstants(ForallOp loop, Rewriter rewriter) {
    IterationSpace known = loop.space().map(MixedValues::constified);
    return !known.equals(loop.space()) && rewriter.modify(loop, () -> loop.setSpace(known));
  }

  /** a shared output that is never updated, or whose result is unused → the tensor it starts as */
  @Canonicalize
  static boolean dropOutputs(ForallOp loop, Rewriter rewriter) {
    BitSet dropped = new BitSet();
    BitSet arguments = new BitSet();
    for (int i = 0; i < loop.resultCount(); i++) {
      Value shared = loop.regionIterArgs().get(i);
      List<Operation> updates = loop.inParallelOp().updatesOf(shared);
      if (updates.isEmpty() || !loop.resultAt(i).isUsed()) {
        updates.forEach(rewriter::erase);
        rewriter.replaceUses(shared, loop.outputs().get(i));
        rewriter.replaceUses(loop.resultAt(i), loop.outputs().get(i));
        dropped.set(i);
        arguments.set(((BlockArgument) shared).index());
      }
    }
    if (dropped.isEmpty()) {
      return false;
    }
    loop.body().eraseArguments(arguments);
    loop.outputs().erase(dropped);
    return Rebuilding.dropResults(rewriter, loop, dropped);
  }

  /**
   * a loop with an empty dimension → its outputs; a dimension with one point → that point. A mapped
   * loop keeps its dimensions.
   */
  @Canonicalize
  static boolean dropTrivialDimensions(ForallOp loop, Rewriter rewriter) {
    IterationSpace space = loop.space();
    boolean mapped = !Objects.requireNonNullElse(loop.mapping(), List.of()).isEmpty();
    if (!mapped && space.isEmpty()) {
      return rewriter.replace(loop, loop.outputs());
    }
    BitSet single = space.singleDimensions();
    boolean changed = false;
    for (int i = single.nextSetBit(0); i >= 0; i = single.nextSetBit(i + 1)) {
      if (loop.body().argument(i).isUsed()) {
        rewriter.replaceUses(
            loop.body().argument(i), MixedValues.value(rewriter, space.lower().get(i)));
        changed = true;
      }
    }
    if (mapped || (single.isEmpty() && space.rank() > 0)) {
      return changed;
    }
    rewriter.modify(
        loop,
        () -> {
          loop.body().eraseArguments(single);
          loop.setSpace(space.map(list -> Remaining.of(list, single)));
        });
    return single.cardinality() < space.rank() || runOnce(loop, rewriter);
  }

  private static boolean runOnce(ForallOp loop, Rewriter rewriter) {
    InParallelOp exit = loop.inParallelOp();
    List<List<Operation>> updates = loop.regionIterArgs().stream().map(exit::updatesOf).toList();
    List<Value> results = new ArrayList<>(loop.outputs());
    rewriter.inlineBlockBefore(loop.body(), loop, results);
    for (int i = 0; i < results.size(); i++) {
      for (Operation update : updates.get(i)) {
        results.set(i, update.as(ParallelCombining.class).applyTo(rewriter, results.get(i)));
      }
    }
    rewriter.erase(exit);
    return rewriter.replace(loop, results);
  }
}
