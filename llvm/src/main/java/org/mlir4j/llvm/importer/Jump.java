package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/** A terminator with successors, which waits for the phis of its targets. */
final class Jump {
  enum Kind {
    PLAIN,
    SWITCH,
    INDIRECT,
    INVOKE
  }

  private final Kind kind;
  private final OpState state;

  /** The operands that come before those for the successors. */
  private final List<Value> leading;

  final List<BasicBlock> targets;
  final List<MetadataNode.Attachment> attachments = new ArrayList<>(0);
  List<List<Value>> bundles = List.of();

  /** Stands for the result of an invoke. */
  @Nullable Value result;

  Jump(Kind kind, OpState state, List<Value> leading, List<BasicBlock> targets) {
    this.leading = leading;
    this.kind = kind;
    this.state = state;
    this.targets = targets;
  }

  /** Ends a block with the op. */
  Operation create(Body body, BasicBlock from) {
    for (int i = 0; i < from.handovers.size(); i++) {
      BasicBlock.Handover handover = from.handovers.get(i);
      handover.target().received = resolved(body, handover.values());
    }
    List<List<Value>> passed = new ArrayList<>(targets.size());
    for (int i = 0; i < targets.size(); i++) {
      BasicBlock target = targets.get(i);
      if (target.received.size() != target.block.argumentCount()) {
        throw MlirException.at(
            state.location(), "a phi of '%%%s' has no value for '%%%s'", target.name, from.name);
      }
      passed.add(target.received);
    }
    for (int i = 0; i < from.handovers.size(); i++) {
      from.handovers.get(i).target().received = List.of();
    }
    for (int i = 0; i < targets.size(); i++) {
      boolean passesResult = i == 0 && result != null && passed.getFirst().contains(result);
      state.addSuccessor(
          passesResult
              ? detour(body, targets.getFirst().block, passed.set(0, List.of()))
              : targets.get(i).block);
    }
    if (!leading.isEmpty() || kind == Kind.INVOKE) {
      state.addOperands(resolved(body, leading));
    }
    addOperands(body, passed);
    Operation op = state.create();
    from.block.append(op);
    if (result != null) {
      body.resolve(result, op.resultAt(0));
    }
    return op;
  }

  private static List<Value> resolved(Body body, List<Value> values) {
    List<Value> known = new ArrayList<>(values.size());
    for (int i = 0; i < values.size(); i++) {
      known.add(body.resolved(values.get(i)));
    }
    return known;
  }

  private void addOperands(Body body, List<List<Value>> passed) {
    switch (kind) {
      case PLAIN -> {
        for (int i = 0; i < passed.size(); i++) {
          state.addOperands(passed.get(i));
        }
      }
      case SWITCH ->
          state
              .addOperands(passed.getFirst())
              .addOperandGroups("caseOperands", passed.subList(1, passed.size()));
      case INDIRECT -> state.addOperandGroups("destOperands", passed);
      case INVOKE ->
          state
              .addOperands(passed.get(0))
              .addOperands(passed.get(1))
              .addOperandGroups(
                  "bundleOperands",
                  bundles.stream().map(bundle -> resolved(body, bundle)).toList());
    }
  }

  /** An op cannot pass its own result to a successor, so a block between them does. */
  private Block detour(Body body, Block target, List<Value> values) {
    Block between = new Block();
    body.region.insertBefore(target, between);
    between.append(
        body.unit.state("br", state.location()).addOperands(values).addSuccessor(target).create());
    return between;
  }
}
