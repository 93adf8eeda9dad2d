package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/** A terminator with successors, which waits for the phis of its targets. */
final class Jump {
  enum Kind {
    BRANCH,
    SWITCH,
    INDIRECT,
    INVOKE
  }

  private final Kind kind;
  private final int offset;

  /** The parts that are known already. A branch has none. */
  private final @Nullable OpState begun;

  /** The operands that come before those for the successors. */
  private final List<Value> leading;

  final List<BasicBlock> targets;
  private @Nullable List<MetadataNode.Attachment> attachments;
  List<List<Value>> bundles = List.of();

  /** Stands for the result of an invoke. */
  @Nullable Value result;

  Jump(
      Kind kind,
      int offset,
      @Nullable OpState begun,
      List<Value> leading,
      List<BasicBlock> targets) {
    this.kind = kind;
    this.offset = offset;
    this.begun = begun;
    this.leading = leading;
    this.targets = targets;
  }

  static Jump branch(int offset, @Nullable Value condition, List<BasicBlock> targets) {
    return new Jump(
        Kind.BRANCH, offset, null, condition == null ? List.of() : List.of(condition), targets);
  }

  void attach(MetadataNode.Attachment metadata) {
    attachments = attachments != null ? attachments : new ArrayList<>();
    attachments.add(metadata);
  }

  /** Ends a block with the op. */
  void end(BasicBlock from, Operands operands) {
    Body body = operands.body;
    for (int i = 0; i < targets.size(); i++) {
      BasicBlock target = targets.get(i);
      if (!target.defined) {
        throw body.unit.error(target.firstUse, "there is no block '%%%s'", target.name);
      }
    }
    List<List<Value>> passed = passed(from, body);
    Operation op =
        (begun == null ? asBranch(operands, passed) : completed(begun, body, passed)).create();
    from.block.append(op);
    if (result != null) {
      body.resolve(result, op.resultAt(0));
    }
    for (int i = 0; attachments != null && i < attachments.size(); i++) {
      from.notes.add(new BasicBlock.Attached(op, attachments.get(i)));
    }
  }

  /** What each target's phis get. */
  private List<List<Value>> passed(BasicBlock from, Body body) {
    for (BasicBlock.Handover given = from.handovers; given != null; given = given.next()) {
      given.target().received = body.resolveAll(given.values());
    }
    List<List<Value>> passed = new ArrayList<>(targets.size());
    for (int i = 0; i < targets.size(); i++) {
      BasicBlock target = targets.get(i);
      if (target.received.size() != target.block.argumentCount()) {
        throw body.unit.error(
            offset, "a phi of '%%%s' has no value for '%%%s'", target.name, from.name);
      }
      passed.add(target.received);
    }
    for (BasicBlock.Handover given = from.handovers; given != null; given = given.next()) {
      given.target().received = List.of();
    }
    return passed;
  }

  private OpState asBranch(Operands operands, List<List<Value>> passed) {
    Body body = operands.body;
    OpState state =
        leading.isEmpty()
            ? operands.reuse(body.unit.branch, offset)
            : operands
                .reuse(body.unit.conditionalBranch, offset)
                .addOperand(body.resolved(leading.get(0)));
    for (int i = 0; i < targets.size(); i++) {
      state.addSuccessor(targets.get(i).block).addOperands(passed.get(i));
    }
    return state;
  }

  private OpState completed(OpState state, Body body, List<List<Value>> passed) {
    for (int i = 0; i < targets.size(); i++) {
      Block target = targets.get(i).block;
      boolean passesResult = i == 0 && result != null && passed.getFirst().contains(result);
      state.addSuccessor(passesResult ? detour(body, target, passed.set(0, List.of())) : target);
    }
    state.addOperands(body.resolveAll(new ArrayList<>(leading)));
    if (kind == Kind.INVOKE) {
      bundles.forEach(body::resolveAll);
      return state
          .addOperands(passed.get(0))
          .addOperands(passed.get(1))
          .addOperandGroups("bundleOperands", bundles);
    }
    return kind == Kind.SWITCH
        ? state
            .addOperands(passed.getFirst())
            .addOperandGroups("caseOperands", passed.subList(1, passed.size()))
        : state.addOperandGroups("destOperands", passed);
  }

  /** An op cannot pass its own result to a successor, so a block between them does. */
  private Block detour(Body body, Block target, List<Value> values) {
    Block between = new Block();
    body.region.insertBefore(target, between);
    between.append(
        body.unit
            .state("br", body.unit.locate(offset))
            .addOperands(values)
            .addSuccessor(target)
            .create());
    return between;
  }
}
