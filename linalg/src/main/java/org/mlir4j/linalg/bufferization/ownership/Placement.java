package org.mlir4j.linalg.bufferization.ownership;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.BlockCycles;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Dominance;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.schema.Effect;

/** Where the allocations of one function may stand. Moving them changes none of the answers. */
final class Placement {
  private final BufferFlow flow;
  private final Dominance dominance = new Dominance();
  private final Map<Region, Set<Block>> cycles = new HashMap<>();

  Placement(Operation function) {
    flow = BufferFlow.throughCalls(function);
  }

  /** The allocations of a kind, in order. */
  <T extends Operation> List<T> allocations(Class<T> kind) {
    return flow.ops.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** The values that may show a buffer. */
  Set<Value> aliases(Value buffer) {
    return flow.downstreamOf(List.of(buffer));
  }

  /** Whether some op frees one of the values, or stores it in memory. */
  static boolean isFreedOrKept(Set<Value> aliases) {
    return aliases.stream()
        .flatMap(alias -> alias.users().stream())
        .anyMatch(user ->
            Effects.has(user, Effect.FREE)
                || user instanceof org.mlir4j.linalg.bufferization.DeallocOp
                || user.operandTypes().stream()
                    .anyMatch(type ->
                        type instanceof BaseMemRefType holder
                            && holder.elementType() instanceof BaseMemRefType));
  }

  /** Whether branches may lead from a block back to it. */
  boolean repeats(Block block) {
    return block.hasPredecessors()
        && cycles.computeIfAbsent(block.parentRegion(), BlockCycles::blocksIn).contains(block);
  }

  /**
   * The nearest block through which control must pass to get to this one, unless it is unreachable.
   */
  @Nullable Block above(Block block) {
    return block.isEntry()
        ? block.parentRegion().owner().parentBlock()
        : dominance.isReachable(block)
            ? dominance.tree(block.parentRegion()).immediateDominator(block)
            : null;
  }

  /** Whether all the values are defined and used only where control has passed through a block. */
  boolean covers(Block block, Set<Value> values) {
    return values.stream()
        .flatMap(value ->
            Stream.concat(
                Stream.of(value.parentBlock()), value.users().stream().map(Operation::parentBlock)))
        .allMatch(other -> dominates(block, other));
  }

  private boolean dominates(Block block, Block other) {
    Block at = other;
    while (at.parentRegion() != block.parentRegion()) {
      Operation owner = at.parentRegion().owner();
      if (owner.has(FunctionLike.class)) {
        return false;
      }
      at = owner.parentBlock();
    }
    return at == block || dominance.tree(block.parentRegion()).dominates(block, at);
  }

  /** Whether one of an op's operands is defined in a block. */
  static boolean dependsOn(Operation op, Block block) {
    return op.allOperands().stream().anyMatch(operand -> operand.parentBlock() == block);
  }
}
