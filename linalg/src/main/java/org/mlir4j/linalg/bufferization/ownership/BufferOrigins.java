package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.schema.Effect;

/** Compares memrefs by the allocations, arguments and unknown ops that they may come from. */
final class BufferOrigins {
  /** Whether two memrefs show one allocation. */
  enum Sameness {
    ALWAYS,
    NEVER,
    MAYBE
  }

  /**
   * Where one memref may come from.
   *
   * @param viewed the value that it is a view of, or itself
   * @param roots the numbers of the values that have no source
   * @param allocated each of those is an allocation
   * @param known each is an allocation or an argument of the function
   */
  record Origin(Value viewed, BitSet roots, boolean allocated, boolean known) {
    Sameness compare(Origin other) {
      if (viewed == other.viewed || (roots.equals(other.roots) && roots.cardinality() == 1)) {
        return Sameness.ALWAYS;
      }
      return ((allocated && other.known) || (known && other.allocated))
              && !roots.intersects(other.roots)
          ? Sameness.NEVER
          : Sameness.MAYBE;
    }

    /**
     * As {@link #compare}, but it also knows that a block's arguments are older than its
     * allocations.
     */
    boolean mayBe(Origin other) {
      return compare(other) != Sameness.NEVER && !isNewerThan(other) && !other.isNewerThan(this);
    }

    private boolean isNewerThan(Origin other) {
      return other.viewed instanceof BlockArgument
          && viewed.parentBlock() == other.viewed.parentBlock()
          && isAllocation(viewed);
    }
  }

  private final BufferFlow flow;
  private final Map<Value, Origin> origins = new HashMap<>();
  private final Map<Value, Integer> numbers = new HashMap<>();

  BufferOrigins(Operation function) {
    flow = BufferFlow.throughCalls(function);
  }

  List<Origin> of(List<Value> values) {
    List<Origin> all = new ArrayList<>(values.size());
    for (Value value : values) {
      all.add(origins.computeIfAbsent(viewed(value), this::find));
    }
    return all;
  }

  private Origin find(Value value) {
    BitSet roots = new BitSet();
    boolean allocated = true;
    boolean known = true;
    for (Value each : flow.upstreamOf(List.of(value))) {
      if (flow.sourcesOf(each).isEmpty() || flow.isOpen(each)) {
        roots.set(numbers.computeIfAbsent(each, _ -> numbers.size()));
        if (!isAllocation(each)) {
          allocated = false;
          known &=
              each instanceof BlockArgument
                  && each.parentBlock().parentRegion().owner().has(FunctionLike.class);
        }
      }
    }
    return new Origin(value, roots, allocated, known);
  }

  private static boolean isAllocation(Value value) {
    return value instanceof OpResult result && Effects.has(result.owner(), Effect.ALLOCATE);
  }

  private static Value viewed(Value value) {
    Value source = value;
    while (source instanceof OpResult result && result.owner().has(ViewLike.class)) {
      source = result.owner().as(ViewLike.class).viewSource();
    }
    return source;
  }
}
