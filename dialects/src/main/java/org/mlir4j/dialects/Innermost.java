package org.mlir4j.dialects;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Operation;

/** Finds the loops that hold no other of their kind. */
public final class Innermost {
  private Innermost() {}

  /** Those inside an op, in order. */
  public static <T extends Operation> List<T> loopsIn(Operation root, Class<T> kind) {
    List<T> loops = root.findAll(kind);
    Set<Operation> outer = new HashSet<>();
    for (T loop : loops) {
      Operation around = loop.parentOp();
      while (around != null && around != root && outer.add(around)) {
        around = around.parentOp();
      }
    }
    return loops.stream().filter(loop -> loop != root && !outer.contains(loop)).toList();
  }
}
