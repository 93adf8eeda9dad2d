package org.mlir4j.dialects.scf.transform;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.Nests;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Gives the last, partial iteration of each scf.for a loop of its own. */
@PassDef("scf-for-loop-peeling")
public record ForLoopPeeling(
    @Option("Peel the first iteration, and not the last") boolean peelFront,
    @Option(value = "Leave the loops inside a partial iteration as they are", byDefault = "true")
        boolean skipPartial)
    implements LocalPass {
  /** Each level of a nest may double it, so only this many of the innermost are peeled. */
  private static final int MAX_LEVELS = 10;

  @Override
  public boolean transform(Operation piece) {
    Set<ForOp> done = new HashSet<>();
    return new PatternSet()
        .add(
            "peel",
            ForOp.class,
            (loop, rewriter) -> !done.contains(loop) && peel(loop, done, rewriter))
        .applyGreedily(piece);
  }

  private boolean peel(ForOp loop, Set<ForOp> done, Rewriter rewriter) {
    if (Nests.isDeeperThan(loop, MAX_LEVELS, ForOp.class)) {
      return false;
    }
    List<ForOp> originals = loop.findAll(ForOp.class);
    ForOp peeled =
        peelFront ? ForPeeling.peelFirst(loop, rewriter) : ForPeeling.peelLast(loop, rewriter);
    if (peeled == null) {
      return false;
    }
    done.add(loop);
    done.add(peeled);
    List<ForOp> copies = peeled.findAll(ForOp.class);
    for (int i = 0; i < copies.size(); i++) {
      if ((skipPartial && !peelFront) || done.contains(originals.get(i))) {
        done.add(copies.get(i));
      }
    }
    return true;
  }
}
