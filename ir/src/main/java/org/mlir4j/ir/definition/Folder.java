package org.mlir4j.ir.definition;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Fold;

/** A rule that simplifies an op without creating another. {@link Fold} declares one. */
@FunctionalInterface
public interface Folder {
  /**
   * What replaces each result; an empty list if the op was changed in place; null if nothing was
   * done.
   */
  @Nullable List<? extends FoldResult> fold(Operation op);

  /** The outcome of a rule that gives the one result. */
  static @Nullable List<FoldResult> outcome(@Nullable FoldResult result) {
    return result == null ? null : List.of(result);
  }

  /** The outcome of a rule that gives all results. */
  static @Nullable List<? extends FoldResult> outcome(
      @Nullable List<? extends FoldResult> results) {
    return results;
  }

  /** The outcome of a rule that works in place. */
  static @Nullable List<FoldResult> outcome(boolean changed) {
    return changed ? List.of() : null;
  }
}
