package org.mlir4j.llvm;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;

/** How likely each successor of an op is. */
final class BranchWeights {
  private BranchWeights() {}

  static void verify(Operation op, int @Nullable [] weights) {
    if (weights != null && weights.length > 0 && weights.length != op.successorCount()) {
      throw op.error("it has %s weight(s) for %s successors", weights.length, op.successorCount());
    }
    if (weights != null
        && weights.length > 0
        && Arrays.stream(weights).allMatch(weight -> weight == 0)) {
      throw op.error("its weights cannot all be zero");
    }
  }
}
