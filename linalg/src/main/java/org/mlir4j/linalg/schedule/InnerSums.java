package org.mlir4j.linalg.schedule;

import java.util.List;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.linalg.schedule.nest.Index;

/**
 * Brings the loop over the terms of a sum inside the loop over its elements, for {@link
 * Accumulators} to take.
 */
final class InnerSums {
  /** So many terms of a sum are brought inside the loop over its elements. */
  private static final long CHUNK = 16;

  private InnerSums() {}

  /** for k { for j { m[j] = f(m[j]) } } → for each few k { for j { for k { m[j] = f(m[j]) } } } */
  static void run(Operation root, Dependences dependences) {
    for (ForOp inner : root.findAll(ForOp.class)) {
      if (inner.parentOp() instanceof ForOp outer
          && Accumulators.isPlain(inner)
          && outer.resultCount() == 0
          && Work.stepOf(outer) == 1
          && outer.body().ops().stream()
              .allMatch(op -> op == inner || op.has(ConstantLike.class) || op.has(Terminator.class))
          && inner.allOperands().stream().noneMatch(bound -> bound == outer.inductionVar())
          && isSummedOver(inner.findAll(StoreOp.class), outer, inner)
          && Variance.of(inner) != null
          && !dependences.forbidsInterchange(outer, inner)) {
        interchange(outer, inner);
      }
    }
  }

  private static boolean isSummedOver(List<StoreOp> stores, ForOp outer, ForOp inner) {
    return stores.size() == 1
        && Accumulators.placeOf(stores.getFirst()).contains(inner.inductionVar())
        && Accumulators.placeOf(stores.getFirst()).stream()
            .allMatch(part -> part == inner.inductionVar() || !outer.region().defines(part));
  }

  private static void interchange(ForOp outer, ForOp inner) {
    Builder builder = Builder.before(outer).locateAt(outer);
    outer.body().ops().stream()
        .filter(op -> op.has(ConstantLike.class))
        .forEach(op -> op.moveBefore(outer));
    Index end = new Index(builder, outer.upperBound());
    new Index(builder, outer.lowerBound())
        .until(
            end,
            CHUNK,
            start -> {
              Index stop = start.plus(CHUNK).min(end);
              Scf.forLoop(
                  builder,
                  inner.lowerBound(),
                  inner.upperBound(),
                  inner.step(),
                  (_, j) ->
                      start.until(
                          stop,
                          1,
                          k -> {
                            Cloner copies =
                                new Cloner()
                                    .map(outer.inductionVar(), k.value())
                                    .map(inner.inductionVar(), j);
                            inner.body().ops().stream()
                                .filter(op -> !op.has(Terminator.class))
                                .forEach(op -> builder.clone(op, copies));
                          }));
            });
    outer.erase();
  }
}
