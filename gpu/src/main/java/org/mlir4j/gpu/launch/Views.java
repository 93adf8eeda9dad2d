package org.mlir4j.gpu.launch;

import java.util.function.Predicate;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.ViewLike;

/** Follows views of memory back to what they show. */
public final class Views {
  private Views() {}

  /** The first memref on the way that meets a test, or else the last. */
  public static Value follow(Value memref, Predicate<Value> stop) {
    Value source = memref;
    for (Operation view = source.definingOp();
        view != null && view.has(ViewLike.class) && !stop.test(source);
        view = source.definingOp()) {
      source = view.as(ViewLike.class).viewSource();
    }
    return source;
  }

  /** The memref that is no view. */
  public static Value root(Value memref) {
    return follow(memref, _ -> false);
  }
}
