package org.mlir4j.dialects.tensor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** Measures a tensor in place of the copies that {@link DestinationStyle} ops make of it. */
final class UpdatedCopies {
  private UpdatedCopies() {}

  /**
   * dim(an updated copy of x, i) → dim(x, i), for all copies at once, so that a long chain is
   * walked once
   */
  @Canonicalize
  static boolean measureOriginal(DimOp dim, Rewriter rewriter) {
    Value original = originalOf(dim.source());
    if (original == null || original == dim.source()) {
      return false;
    }
    Deque<Value> copies = new ArrayDeque<>(List.of(original));
    while (!copies.isEmpty()) {
      Value copy = copies.pop();
      for (Use use : copy.uses()) {
        Operation user = use.owner();
        if (user instanceof DimOp && copy != original) {
          rewriter.setOperand(use, original);
        } else if (isFirstUseByUpdate(use)) {
          user.allResults().stream().filter(result -> initOf(result) == copy).forEach(copies::push);
        }
      }
    }
    return true;
  }

  private static boolean isFirstUseByUpdate(Use use) {
    return use.owner().has(DestinationStyle.class)
        && use.owner().allOperands().indexOf(use.value()) == use.index();
  }

  /** The start of a chain of copies, or null if it is a cycle. */
  private static @Nullable Value originalOf(Value tensor) {
    if (initOf(tensor) == null) {
      return tensor;
    }
    Set<Value> seen = new HashSet<>();
    Value original = tensor;
    for (Value init = initOf(tensor); init != null; init = initOf(init)) {
      if (!seen.add(init)) {
        return null;
      }
      original = init;
    }
    return original;
  }

  private static @Nullable Value initOf(Value tensor) {
    return tensor instanceof OpResult made && made.owner().has(DestinationStyle.class)
        ? made.owner().as(DestinationStyle.class).initOf(made.index())
        : null;
  }
}
