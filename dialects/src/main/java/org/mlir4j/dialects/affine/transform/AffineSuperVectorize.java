package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.dialects.Nests;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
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
      if (op instanceof AffineForOp loop
          && !virtualVectorSize.isEmpty()
          && !Nests.isTooDeep(loop)) {
        loops.add(loop);
      }
    });
    long[] shape = virtualVectorSize.stream().mapToLong(size -> size).toArray();
    LoopChoice choice = new LoopChoice(this);
    Set<Operation> aroundVectors = new HashSet<>();
    for (AffineForOp loop : loops) {
      Map<AffineForOp, Integer> dimensions = new HashMap<>();
      if (!aroundVectors.contains(loop)
          && choice.choose(loop, 0, dimensions)
          && LoopVectorization.vectorize(loop, dimensions, shape, dependences)) {
        Operation outer = loop;
        while (outer != null && aroundVectors.add(outer)) {
          outer = outer.parentOp();
        }
      }
    }
    return !aroundVectors.isEmpty();
  }
}
