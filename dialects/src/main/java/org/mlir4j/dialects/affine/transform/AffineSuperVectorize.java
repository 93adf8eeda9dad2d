package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Runs the iterations of independent affine loops side by side, as the lanes of vectors. */
@PassDef(value = "affine-super-vectorize", on = "func.func")
public record AffineSuperVectorize(
    @Option("The shape of the vectors: one size for each loop, from the outermost")
        List<Long> virtualVectorSize,
    @Option("For each loop, the dimension of memrefs that it must run along, counted from the last")
        List<Long> testFastestVarying,
    @Option("Also take loops that reduce; this changes the order in which floats are combined")
        boolean vectorizeReductions)
    implements MemoryPass {
  /** Checks the sizes. */
  public AffineSuperVectorize {
    virtualVectorSize = List.copyOf(virtualVectorSize);
    testFastestVarying = List.copyOf(testFastestVarying);
    if (virtualVectorSize.stream().anyMatch(size -> size <= 0 || size > Integer.MAX_VALUE)) {
      throw MlirException.of(
          "pass 'affine-super-vectorize' needs positive sizes that fit in 31 bits");
    }
    if (!testFastestVarying.isEmpty() && testFastestVarying.size() != virtualVectorSize.size()) {
      throw MlirException.of(
          "pass 'affine-super-vectorize' needs one test-fastest-varying entry for each vector size");
    }
    if (vectorizeReductions && virtualVectorSize.size() != 1) {
      throw MlirException.of(
          "pass 'affine-super-vectorize' takes reductions only with one vector size");
    }
  }

  @Override
  public boolean transform(Operation root, Dependences dependences) {
    List<AffineForOp> loops = new ArrayList<>();
    root.walkPostOrder(op -> {
      if (op instanceof AffineForOp loop && !virtualVectorSize.isEmpty()) {
        loops.add(loop);
      }
    });
    long[] shape = virtualVectorSize.stream().mapToLong(size -> size).toArray();
    Set<Operation> aroundVectors = new HashSet<>();
    for (AffineForOp loop : loops) {
      Map<AffineForOp, Integer> dimensions = new HashMap<>();
      if (!aroundVectors.contains(loop)
          && choose(loop, 0, dimensions)
          && LoopVectorization.vectorize(loop, dimensions, shape, dependences)) {
        Operation outer = loop;
        while (outer != null && aroundVectors.add(outer)) {
          outer = outer.parentOp();
        }
      }
    }
    return !aroundVectors.isEmpty();
  }

  /**
   * Gives a loop a dimension of the vectors, if it fits and loops inside it fit the further ones.
   */
  private boolean choose(AffineForOp loop, int dimension, Map<AffineForOp, Integer> chosen) {
    if (dimension >= 3
        || (loop.resultCount() > 0 && !vectorizeReductions)
        || !runsAlong(loop, dimension)) {
      return false;
    }
    boolean fits = dimension == virtualVectorSize.size() - 1;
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
    long wanted = testFastestVarying.isEmpty() ? -1 : testFastestVarying.get(dimension);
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
