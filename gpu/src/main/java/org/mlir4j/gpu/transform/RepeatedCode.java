package org.mlir4j.gpu.transform;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.rewrite.analysis.AliasAnalysis;
import org.mlir4j.schema.Effect;

/**
 * In a launch, the code around an inner loop is run by each of that loop's threads, in no order.
 */
final class RepeatedCode {
  private RepeatedCode() {}

  /**
   * Whether that changes nothing: what such code writes, it does not read, and what it touches, the
   * inner loops leave alone.
   */
  static boolean isHarmless(ParallelOp nest, AliasAnalysis aliases) {
    return nest.findAll(ParallelOp.class).stream().allMatch(loop -> isHarmlessIn(loop, aliases));
  }

  private static boolean isHarmlessIn(ParallelOp loop, AliasAnalysis aliases) {
    if (loop.body().ops().stream().noneMatch(ParallelOp.class::isInstance)) {
      return true;
    }
    Set<EffectOn> around = new LinkedHashSet<>();
    Set<EffectOn> inside = new LinkedHashSet<>();
    for (Operation op : loop.body()) {
      Set<EffectOn> effects = op instanceof ParallelOp ? inside : around;
      if (!Effects.allMatch(op, effect -> effects.add(effect) || effects.contains(effect))) {
        effects.add(new EffectOn(Effect.WRITE, null));
      }
      if (op instanceof ParallelOp && op.resultCount() > 0) {
        // All threads meet at a reduction.
        if (conflict(around, inside, aliases)) {
          return false;
        }
        inside.clear();
      }
    }
    for (EffectOn effect : around) {
      if (effect.effect() != Effect.READ
          && (effect.effect() != Effect.WRITE || effect.value() == null)) {
        return false;
      }
    }
    return !conflict(around, inside, aliases)
        && !conflict(
            around,
            around.stream().filter(effect -> effect.effect() == Effect.READ).toList(),
            aliases);
  }

  private static boolean conflict(
      Collection<EffectOn> some, Collection<EffectOn> others, AliasAnalysis aliases) {
    for (EffectOn a : some) {
      for (EffectOn b : others) {
        Value x = a.value();
        Value y = b.value();
        if ((a.effect() != Effect.READ || b.effect() != Effect.READ)
            && (x == null || y == null || aliases.mayAlias(x, y))) {
          return true;
        }
      }
    }
    return false;
  }
}
