package org.mlir4j.dialects.vector.transform;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.vector.InsertOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/**
 * Takes many parts out of one vector. If a chain of inserts made it, that is read once, where
 * folding would go through it for each part.
 */
final class PartReader {
  private final Builder builder;
  private final Value vector;
  private final Map<List<Long>, Value> inserted = new HashMap<>();
  private int depth = -1;

  PartReader(Builder builder, Value vector) {
    this.builder = builder;
    this.vector = vector;
    Operation link = vector.definingOp();
    while (link instanceof InsertOp insert) {
      List<Long> position = Arrays.stream(insert.staticPosition()).boxed().toList();
      boolean fits =
          (depth < 0 || position.size() == depth)
              && position.stream().allMatch(index -> index >= 0)
              && position.size() + Vector.rankOf(insert.valueToStore().type())
                  == Vector.rankOf(vector.type());
      if (!fits || inserted.putIfAbsent(position, insert.valueToStore()) != null) {
        break;
      }
      depth = position.size();
      link = insert.dest().definingOp();
    }
  }

  /** As {@link Parts#at}. */
  Value at(List<FoldResult> position) {
    Value part =
        depth < 0 || position.size() < depth
            ? null
            : inserted.get(Arrays.stream(MixedValues.statics(position), 0, depth).boxed().toList());
    return part == null
        ? Parts.at(builder, vector, position)
        : position.size() == depth
            ? part
            : Vector.extract(builder, part, position.subList(depth, position.size()));
  }

  Value at(long[] position) {
    return at(MixedValues.of(builder.context(), position, List.of()));
  }
}
