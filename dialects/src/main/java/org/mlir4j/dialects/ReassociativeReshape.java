package org.mlir4j.dialects;

import java.util.List;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Trait;

/**
 * The op merges or splits neighbouring dimensions of a memref or a tensor. The rules for chains of
 * such ops apply to it.
 */
public interface ReassociativeReshape extends Trait {
  /** What is reshaped. */
  Value src();

  /** Which dimensions belong together. */
  Reassociation reassociation();

  /** Whether it splits dimensions. If not, it merges them. */
  default boolean expands() {
    return false;
  }

  /** The result's sizes if it {@link #expands}. */
  default List<FoldResult> expandedSizes() {
    return List.of();
  }

  /** Whether the source and the result have no layout to keep. */
  boolean isRowMajor();

  /** Makes a value of this op's result type by merging the dimensions of another. */
  Value collapse(Builder builder, Value source, Reassociation groups);

  /** Makes a value of this op's result type by splitting the dimensions of another. */
  Value expand(Builder builder, Value source, Reassociation groups, List<FoldResult> sizes);

  /** Makes a value of this op's result type from one of a compatible shape. */
  Value cast(Builder builder, Value source);
}
