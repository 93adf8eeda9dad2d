package org.mlir4j.rewrite.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.ForwardsMemory;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.GlobalMemory;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionBranchTerminator;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.schema.Effect;

/** Follows a reference to memory back through views, selects, branches and regions. */
final class Origins {
  /** The origin of memory that may be any. */
  static final Object UNKNOWN = new Object();

  private static final int MAX_VISITED = 256;
  private final IdentityHashMap<Value, List<Object>> known = new IdentityHashMap<>();

  /**
   * Each is an allocation's result, a function's argument, a global's name, or {@link #UNKNOWN}.
   */
  List<Object> of(Value value) {
    List<Object> origins = known.get(value);
    if (origins == null) {
      Object direct = originAt(value);
      origins = direct != null ? List.of(direct) : trace(value);
      known.put(value, origins);
    }
    return origins;
  }

  private List<Object> trace(Value start) {
    Set<Object> found = new LinkedHashSet<>();
    Set<Value> seen = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>(List.of(start));
    for (Value value = pending.poll(); value != null; value = pending.poll()) {
      if (!seen.add(value)) {
        continue;
      }
      List<Object> earlier = known.get(value);
      Object direct = originAt(value);
      if (earlier != null) {
        found.addAll(earlier);
      } else if (direct != null) {
        found.add(direct);
      } else {
        List<Value> sources = sourcesOf(value);
        if (sources.isEmpty() || seen.size() + found.size() > MAX_VISITED) {
          return List.of(UNKNOWN);
        }
        pending.addAll(sources);
      }
    }
    return found.isEmpty() ? List.of(UNKNOWN) : List.copyOf(found);
  }

  private static @Nullable Object originAt(Value value) {
    Operation op = value.definingOp();
    if (op == null) {
      Operation owner = value.parentBlock().parentOp();
      return owner != null
              && owner.has(FunctionLike.class)
              && value.parentBlock().isEntry()
              && value.type() instanceof BaseMemRefType
          ? value
          : null;
    }
    if (op.has(GlobalMemory.class)) {
      return op.as(GlobalMemory.class).globalName();
    }
    for (EffectOn each : Objects.requireNonNullElse(Effects.own(op), List.<EffectOn>of())) {
      if (each.effect() == Effect.ALLOCATE && each.value() == value) {
        return value;
      }
    }
    return null;
  }

  /** The values whose memory this one may show; none if that is not known. */
  private static List<Value> sourcesOf(Value value) {
    if (value instanceof OpResult result) {
      Operation op = result.owner();
      if (op.has(ViewLike.class)) {
        return List.of(op.as(ViewLike.class).viewSource());
      }
      return op.has(ForwardsMemory.class)
          ? op.as(ForwardsMemory.class).sourcesOf(result)
          : acrossRegions(op, value);
    }
    Block block = value.parentBlock();
    if (block.isEntry()) {
      return acrossRegions(block.parentRegion().owner(), value);
    }
    List<Value> sources = new ArrayList<>();
    for (Edge edge : block.incomingEdges()) {
      Branch branch = edge.owner().tryAs(Branch.class);
      if (branch == null
          || branch.successorOperands(edge.index()).size() != block.argumentCount()) {
        return List.of();
      }
      sources.add(branch.successorOperands(edge.index()).get(((BlockArgument) value).index()));
    }
    return sources;
  }

  private static List<Value> acrossRegions(Operation op, Value input) {
    RegionBranch branch = op.tryAs(RegionBranch.class);
    if (branch == null) {
      return List.of();
    }
    List<Value> sources = new ArrayList<>();
    for (RegionSuccessor to : branch.regionSuccessors(null)) {
      if (to.inputs().contains(input)) {
        sources.add(branch.entryOperands(to).get(to.inputs().indexOf(input)));
      }
    }
    for (Region region : op.allRegions()) {
      for (Block block : region) {
        Operation last = block.lastOp();
        if (last != null && last.successorCount() > 0) {
          continue;
        }
        if (last == null || !last.has(RegionBranchTerminator.class)) {
          return List.of();
        }
        for (RegionSuccessor to : branch.regionSuccessors(region)) {
          if (to.inputs().contains(input)) {
            sources.add(
                last.as(RegionBranchTerminator.class)
                    .forwardedOperands(to)
                    .get(to.inputs().indexOf(input)));
          }
        }
      }
    }
    return sources;
  }
}
