package org.mlir4j.linalg;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.ir.type.ShapedType;

/** The op can say how large its ranked results are without being run. */
public interface ReifiesSizes extends Trait {
  /**
   * The size of a dynamic dimension of a result, from the op's operands alone. Ops that work it out
   * are made with the builder.
   */
  FoldResult resultSize(Builder builder, int result, int dimension);

  /** The size of each dimension of a ranked result: a constant wherever its type has one. */
  default List<FoldResult> resultSizes(Builder builder, int result) {
    ShapedType type = (ShapedType) op().resultAt(result).type();
    List<FoldResult> sizes = new ArrayList<>(type.rank());
    for (int i = 0; i < type.rank(); i++) {
      sizes.add(
          type.isDynamic(i)
              ? resultSize(builder, result, i)
              : MixedValues.index(type.context(), type.size(i)));
    }
    return sizes;
  }
}
