package org.mlir4j.dialects.affine.transform;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;

/**
 * Finds the loops of a nest that {@link AffineSuperVectorize} offers for the dimensions of its
 * vectors.
 */
final class LoopChoice {
  private static final int MAX_RANK = 3;

  private final AffineSuperVectorize options;

  /** By dimension, what {@link #runsAlong} said: each loop around one asks again. */
  private final List<Map<AffineForOp, Boolean>> answers =
      Stream.<Map<AffineForOp, Boolean>>generate(HashMap::new).limit(MAX_RANK).toList();

  LoopChoice(AffineSuperVectorize options) {
    this.options = options;
  }

  /**
   * Gives a loop a dimension of the vectors, if it fits and loops inside it fit the further ones.
   */
  boolean choose(AffineForOp loop, int dimension, Map<AffineForOp, Integer> chosen) {
    if (dimension >= MAX_RANK
        || (loop.resultCount() > 0 && !options.vectorizeReductions())
        || !answers.get(dimension).computeIfAbsent(loop, _ -> runsAlong(loop, dimension))) {
      return false;
    }
    boolean fits = dimension == options.virtualVectorSize().size() - 1;
    if (!fits) {
      for (AffineForOp inner : loop.findAll(AffineForOp.class)) {
        fits |= inner != loop && choose(inner, dimension + 1, chosen);
      }
    }
    if (fits) {
      chosen.put(loop, dimension);
    }
    return fits;
  }

  /** Whether the accesses that move with a loop all do so along one dimension, the wanted one. */
  private boolean runsAlong(AffineForOp loop, int dimension) {
    long wanted =
        options.testFastestVarying().isEmpty() ? -1 : options.testFastestVarying().get(dimension);
    for (Operation op = loop; op != null; op = Walk.next(op, loop)) {
      if (op instanceof AffineAccessOp access) {
        AffineValueMap subscripts = access.valueMap().composed();
        BitSet moving = LaneAccess.movingWith(subscripts, loop);
        if (!moving.isEmpty()) {
          int fromLast = subscripts.map().resultCount() - moving.length();
          if (moving.cardinality() > 1 || (wanted != -1 && wanted != fromLast)) {
            return false;
          }
          wanted = fromLast;
        }
      }
    }
    return true;
  }
}
