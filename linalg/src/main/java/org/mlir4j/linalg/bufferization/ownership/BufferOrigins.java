package org.mlir4j.linalg.bufferization.ownership;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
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

  private final BufferFlow flow;
  private final Map<Value, Set<Value>> origins = new HashMap<>();

  BufferOrigins(Operation function) {
    flow = BufferFlow.throughCalls(function);
  }

  Sameness compare(Value first, Value second) {
    Value a = viewed(first);
    Value b = viewed(second);
    Set<Value> ofA = originsOf(a);
    Set<Value> ofB = originsOf(b);
    if (a == b || (ofA.size() == 1 && ofA.equals(ofB))) {
      return Sameness.ALWAYS;
    }
    boolean apart = Collections.disjoint(ofA, ofB) && (areApart(ofA, ofB) || areApart(ofB, ofA));
    return apart ? Sameness.NEVER : Sameness.MAYBE;
  }

  /**
   * As {@link #compare}, but it also knows that a block's arguments are older than its allocations.
   */
  boolean mayBeSame(Value a, Value b) {
    return !isNewer(viewed(a), viewed(b))
        && !isNewer(viewed(b), viewed(a))
        && compare(a, b) != Sameness.NEVER;
  }

  private static boolean isNewer(Value buffer, Value other) {
    return isAllocation(buffer)
        && other instanceof BlockArgument
        && buffer.parentBlock() == other.parentBlock();
  }

  private static boolean areApart(Set<Value> allocations, Set<Value> others) {
    return allocations.stream().allMatch(BufferOrigins::isAllocation)
        && others.stream()
            .allMatch(other ->
                isAllocation(other)
                    || (other instanceof BlockArgument
                        && other.parentBlock().parentRegion().owner().has(FunctionLike.class)));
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

  private Set<Value> originsOf(Value value) {
    return origins.computeIfAbsent(
        value,
        _ ->
            flow.upstreamOf(List.of(value)).stream()
                .filter(each -> flow.sourcesOf(each).isEmpty() || flow.isOpen(each))
                .collect(Collectors.toSet()));
  }
}
