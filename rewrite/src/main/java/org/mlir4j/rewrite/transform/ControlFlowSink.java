package org.mlir4j.rewrite.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Moves ops without effects into the conditional region that holds all their uses. */
@PassDef("control-flow-sink")
public record ControlFlowSink() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    context.forEachPiece(op, ControlFlowSink::sinkInside);
  }

  private static void sinkInside(Operation root) {
    List<Region> regions = new ArrayList<>();
    root.walkPostOrder(op -> {
      if (op != root && op.regionCount() > 0 && isConditional(op)) {
        regions.addAll(op.allRegions());
      }
    });
    Set<Operation> symbols = regions.isEmpty() ? Set.of() : affineInputs(root);
    for (Region region : regions) {
      if (!region.isEmpty()) {
        sinkInto(region, symbols);
      }
    }
  }

  /** Whether the op picks at most one of its regions, and runs it once. */
  private static boolean isConditional(Operation op) {
    RegionBranch branch = op.tryAs(RegionBranch.class);
    return branch != null
        && !op.has(LoopLike.class)
        && !op.has(IsolatedFromAbove.class)
        && op.regionCount() > 1
        && op.allRegions().stream()
            .allMatch(region ->
                branch.regionSuccessors(region).stream().allMatch(to -> to.region() == null));
  }

  /**
   * The ops that compute indices for affine maps. Such an index may be a symbol only because of
   * where it stands.
   */
  private static Set<Operation> affineInputs(Operation root) {
    List<Operation> pending = new ArrayList<>();
    root.walk(op -> {
      if (op.definition().dialectName().equals("affine")) {
        pending.add(op);
      }
    });
    Set<Operation> inputs = new HashSet<>();
    while (!pending.isEmpty()) {
      for (Value operand : pending.removeLast().allOperands()) {
        Operation input = operand.definingOp();
        if (operand.type() instanceof IndexType
            && input != null
            && !input.definition().isConstant()
            && inputs.add(input)) {
          pending.add(input);
        }
      }
    }
    return inputs;
  }

  private static void sinkInto(Region region, Set<Operation> staying) {
    List<Operation> pending = new ArrayList<>();
    region.forEach(block -> pending.addAll(block.ops()));
    Map<Value, Use> outsideUses = new HashMap<>();
    while (!pending.isEmpty()) {
      Operation user = pending.removeLast();
      for (int i = 0; i < user.operandCount(); i++) {
        Operation op = user.operandAt(i).definingOp();
        if (op != null
            && op != region.owner()
            && op.parentRegion() != region
            && op.successorCount() == 0
            && !staying.contains(op)
            && isUsedOnlyIn(op, region, outsideUses)
            && Effects.isFree(op)) {
          op.moveBefore(requireNonNull(region.entry().firstOp()));
          pending.add(op);
        }
      }
    }
  }

  /** The search of a value's uses goes on where it last stopped. */
  private static boolean isUsedOnlyIn(Operation op, Region region, Map<Value, Use> outsideUses) {
    for (int i = 0; i < op.resultCount(); i++) {
      Value result = op.resultAt(i);
      for (Use use = outsideUses.getOrDefault(result, result.firstUse());
          use != null;
          use = use.next()) {
        if (!region.contains(use.owner().parentRegion())) {
          outsideUses.put(result, use);
          return false;
        }
      }
    }
    return true;
  }
}
