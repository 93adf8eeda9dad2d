package org.mlir4j.dialects.ub.transform;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandEdits;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Placeholder;
import org.mlir4j.ir.Remaining;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.rewrite.BlockArguments;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.analysis.CallGraph;
import org.mlir4j.rewrite.analysis.Forwards;
import org.mlir4j.rewrite.analysis.Liveness;

/**
 * One run of {@link RemoveDeadValues}. It decides everything first, because liveness knows only the
 * old values.
 */
final class DeadValues {
  private final Operation root;
  private final Liveness liveness;
  private final Rewriter rewriter;
  private final List<Operation> deadOps = new ArrayList<>();
  private final List<Use> deadUses = new ArrayList<>();
  private final Map<Block, BitSet> deadArguments = new LinkedHashMap<>();
  private final Map<CallGraph.Node, Signature> signatures = new LinkedHashMap<>();

  /** What to take from a function whose calls are all known. */
  private record Signature(BitSet arguments, BitSet results, List<Operation> calls) {}

  DeadValues(Operation root) {
    this.root = root;
    liveness = Liveness.of(root);
    rewriter = new Rewriter(root.context());
  }

  void remove() {
    liveness.callGraph().nodes().forEach(this::planFunction);
    plan();
    for (Use use : deadUses) {
      use.set(
          Ub.poison(rewriter.insertBefore(use.owner()).locateAt(use.owner()), use.value().type()));
    }
    // Uses go first, so that poison is made only for those that stay.
    signatures.forEach(this::dropOperands);
    OperandEdits edits = new OperandEdits();
    deadArguments.forEach((block, dead) ->
        block.incomingEdges().forEach(edge -> edits.erase(BlockArguments.passedAlong(edge), dead)));
    edits.apply(_ -> {});
    deadOps.forEach(DeadValues::detachOperands);
    deadOps.forEach(this::erase);
    deadArguments.forEach((block, dead) -> {
      poisonUses(block, dead);
      block.eraseArguments(dead);
    });
    signatures.forEach(this::dropValues);
  }

  private void planFunction(CallGraph.Node node) {
    FunctionLike function = node.op().tryAs(FunctionLike.class);
    if (function != null
        && node.hasOnlyKnownCallers()
        && function.visibility() == Symbol.Visibility.PRIVATE) {
      BitSet results = new BitSet();
      results.set(0, function.signature().results().size());
      signatures.put(
          node,
          new Signature(deadAmong(node.body().entry().arguments()), results, new ArrayList<>()));
    }
  }

  private void plan() {
    for (Operation op = Walk.next(root, root); op != null; ) {
      if (op.previousOp() == null
          && op.parentBlock().argumentCount() > 0
          && BlockArguments.canChange(op.parentBlock())) {
        deadArguments.put(op.parentBlock(), droppedArguments(op.parentBlock()));
      }
      if (isDead(op)) {
        deadOps.add(op);
        op = Walk.nextSkippingInside(op, root);
        continue;
      }
      Signature signature =
          op.has(Call.class) ? signatures.get(liveness.callGraph().calleeOf(op)) : null;
      if (signature != null) {
        signature.calls.add(op);
        signature.results.and(deadAmong(op.allResults()));
      } else if (op.regionCount() > 0 || op.nextOp() == null) {
        planForwarded(op);
      }
      op = Walk.next(op, root);
    }
  }

  /**
   * An op that can run has a dead operand only if it is not needed, and one that cannot run is not
   * needed.
   */
  private boolean isDead(Operation op) {
    if (op.has(Symbol.class) || op.has(SymbolScope.class) || op.has(Call.class) || isDemanded(op)) {
      return false;
    }
    boolean starved = !deadAmong(Forwards.consumedBy(op)).isEmpty();
    return starved
        || (!(op.nextOp() == null && op.definition().mayBeTerminator()) && !liveness.isNeeded(op));
  }

  /** Whether it ends a region of an op that may take no other terminator, unlike a function. */
  private static boolean isDemanded(Operation op) {
    return op.nextOp() == null
        && op.definition().mayBeTerminator()
        && op.successorCount() == 0
        && !op.parentRegion().owner().has(FunctionLike.class);
  }

  private void planForwarded(Operation op) {
    BitSet passed = new BitSet();
    BitSet needed = new BitSet();
    Forwards.forEachRegionEdge(
        op,
        (operands, inputs) -> {
          for (int i = 0; i < operands.size(); i++) {
            (liveness.isLive(inputs.get(i)) ? needed : passed).set(operands.start() + i);
          }
        });
    passed.andNot(needed);
    passed.stream().forEach(i -> deadUses.add(op.useAt(i)));
  }

  private BitSet deadAmong(List<Value> values) {
    BitSet dead = new BitSet();
    for (int i = 0; i < values.size(); i++) {
      dead.set(i, !liveness.isLive(values.get(i)));
    }
    return dead;
  }

  private void dropOperands(CallGraph.Node node, Signature signature) {
    for (Operation call : signature.calls) {
      call.as(Call.class).callArguments().erase(signature.arguments);
      dropAttributes(call, "arg_attrs", signature.arguments);
      dropAttributes(call, "res_attrs", signature.results);
    }
    for (Block block : node.body()) {
      if (block.terminator().has(ReturnLike.class)) {
        block.terminator().allOperands().erase(signature.results);
      }
    }
  }

  private static void dropAttributes(Operation call, String name, BitSet positions) {
    if (call.attribute(name) instanceof ArrayAttr list) {
      call.setAttribute(
          name, ArrayAttr.get(call.context(), Remaining.of(list.elements(), positions)));
    }
  }

  private static void detachOperands(Operation dead) {
    for (Operation op = dead; op != null; op = Walk.next(op, dead)) {
      for (int i = 0; i < op.operandCount(); i++) {
        op.useAt(i).set(new Placeholder(op.operandAt(i).type(), null));
      }
    }
  }

  private void erase(Operation op) {
    rewriter.insertBefore(op).locateAt(op);
    op.allResults().forEach(this::poisonUses);
    if (op.nextOp() == null && op.definition().mayBeTerminator()) {
      Ub.unreachable(rewriter);
    }
    op.erase();
  }

  private void dropValues(CallGraph.Node node, Signature signature) {
    poisonUses(node.body().entry(), signature.arguments);
    node.op().as(FunctionLike.class).eraseArguments(signature.arguments);
    if (signature.results.isEmpty()) {
      return;
    }
    node.op().as(FunctionLike.class).eraseResults(signature.results);
    for (Operation call : signature.calls) {
      List<Value> kept = Remaining.of(call.allResults(), signature.results);
      rewriter.insertBefore(call).locateAt(call);
      rewriter.replaceUses(
          kept,
          rewriter.insert(call.copyWith(call.allOperands(), Value.typesOf(kept))).allResults());
      call.allResults().forEach(this::poisonUses);
      call.erase();
    }
  }

  private void poisonUses(Block block, BitSet arguments) {
    arguments.stream()
        .mapToObj(block::argument)
        .forEach(argument -> {
          rewriter.insertAtStart(block).locateAt(argument.location());
          poisonUses(argument);
        });
  }

  /** What still uses a dead value cannot run, or passes it along an edge that is never taken. */
  private void poisonUses(Value value) {
    if (value.isUsed()) {
      value.replaceUsesWith(Ub.poison(rewriter, value.type()));
    }
  }

  /** A dead argument stays if all that it receives is computed anyway. */
  private BitSet droppedArguments(Block block) {
    BitSet dropped = deadAmong(block.arguments());
    BitSet starved = new BitSet();
    block.incomingEdges().forEach(edge -> starved.or(deadAmong(BlockArguments.passedAlong(edge))));
    if (block.hasPredecessors()) {
      dropped.and(starved);
    }
    return dropped;
  }
}
