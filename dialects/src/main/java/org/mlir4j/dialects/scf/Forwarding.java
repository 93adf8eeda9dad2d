package org.mlir4j.dialects.scf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionBranchTerminator;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/**
 * Simplifies the values that a {@link RegionBranch} passes between its operands, regions and
 * results. An input is a block argument or a result that receives such values.
 */
final class Forwarding {
  /**
   * An input, the value that it gets along each edge, and the numbers of the operands that carry
   * those.
   */
  private static final class Input {
    final Value value;
    final List<Use> sources = new ArrayList<>(2);
    final BitSet operands = new BitSet();
    @Nullable Input visitor;

    Input(Value value) {
      this.value = value;
    }
  }

  private final Operation op;

  /** Each value's slot is its position here. */
  private final List<Input> inputs = new ArrayList<>(4);

  /** The op and its terminators. Their operands are numbered in this order. */
  private final List<Operation> senders = new ArrayList<>(3);

  private int operandCount;

  private Forwarding(Operation op) {
    this.op = op;
    RegionBranch branch = op.as(RegionBranch.class);
    connect(op, branch.regionSuccessors(null), branch::entryOperands);
    for (int i = 0; i < op.regionCount(); i++) {
      for (Block block = op.regionAt(i).firstBlock(); block != null; block = block.nextBlock()) {
        RegionBranchTerminator exit = block.terminator().tryAs(RegionBranchTerminator.class);
        if (exit != null) {
          connect(exit.op(), branch.regionSuccessors(op.regionAt(i)), exit::forwardedOperands);
        }
      }
    }
  }

  private void connect(
      Operation sender,
      List<RegionSuccessor> successors,
      Function<RegionSuccessor, OperandRange> forwarded) {
    for (int n = 0; n < successors.size(); n++) {
      OperandRange operands = forwarded.apply(successors.get(n));
      for (int i = 0; i < operands.size(); i++) {
        Value value = successors.get(n).inputs().get(i);
        Input input = inputFor(value);
        if (input == null) {
          input = new Input(value);
          value.setSlot(inputs.size());
          inputs.add(input);
        }
        input.sources.add(operands.useAt(i));
        input.operands.set(operandCount + operands.start() + i);
      }
    }
    senders.add(sender);
    operandCount += sender.operandCount();
  }

  private @Nullable Input inputFor(Value value) {
    int slot = value.slot();
    return slot >= 0 && slot < inputs.size() && inputs.get(slot).value == value
        ? inputs.get(slot)
        : null;
  }

  @Canonicalize
  static boolean simplifyFor(ForOp op, Rewriter rewriter) {
    return op.resultCount() > 0 && simplify(op, rewriter);
  }

  @Canonicalize
  static boolean simplifyExecuteRegion(ExecuteRegionOp op, Rewriter rewriter) {
    return op.resultCount() > 0 && simplify(op, rewriter);
  }

  @Canonicalize
  static boolean simplifyIndexSwitch(IndexSwitchOp op, Rewriter rewriter) {
    return op.resultCount() > 0 && simplify(op, rewriter);
  }

  static boolean simplify(Operation op, Rewriter rewriter) {
    Forwarding flow = new Forwarding(op);
    boolean bypassed = flow.bypassInvariants(rewriter);
    boolean merged = flow.mergeTwins(rewriter);
    return flow.dropUnused(rewriter) || merged || bypassed;
  }

  /** an input that can only ever hold one outer value → that value */
  private boolean bypassInvariants(Rewriter rewriter) {
    boolean changed = false;
    List<Input> reached = new ArrayList<>(4);
    for (int i = 0; i < inputs.size(); i++) {
      Input input = inputs.get(i);
      Value origin = input.value.isUsed() ? onlyOrigin(input, reached) : null;
      if (origin != null) {
        rewriter.replaceUses(input.value, origin);
        changed = true;
      }
    }
    return changed;
  }

  private @Nullable Value onlyOrigin(Input start, List<Input> reached) {
    Value origin = null;
    reached.clear();
    reached.add(start);
    for (int i = 0; i < reached.size(); i++) {
      List<Use> sources = reached.get(i).sources;
      for (int n = 0; n < sources.size(); n++) {
        Value value = sources.get(n).value();
        Input earlier = inputFor(value);
        if (earlier == null) {
          if ((origin != null && origin != value) || value.parentBlock().parentOp() == op) {
            return null;
          }
          origin = value;
        } else if (earlier.visitor != start) {
          earlier.visitor = start;
          reached.add(earlier);
        }
      }
    }
    return origin;
  }

  /** an input that gets the same values as an earlier one beside it → that one */
  private boolean mergeTwins(Rewriter rewriter) {
    if (op.resultCount() < 2 && !(op instanceof WhileOp)) {
      return false;
    }
    Map<List<Object>, Value> first = new HashMap<>();
    boolean changed = false;
    for (Input input : inputs) {
      List<Object> signature = new ArrayList<>(4);
      signature.add(input.value.parentBlock());
      for (Use use : input.sources) {
        signature.add(use.value());
      }
      Value twin = first.putIfAbsent(signature, input.value);
      if (twin != null && input.value.isUsed()) {
        rewriter.replaceUses(input.value, twin);
        changed = true;
      }
    }
    return changed;
  }

  /** unused inputs whose operands feed no other input → nothing */
  private boolean dropUnused(Rewriter rewriter) {
    List<Input> dead = new ArrayList<>(inputs);
    BitSet needed = new BitSet();
    while (dead.removeIf(input -> keep(input, needed))) {
      // Keeping one input keeps its operands, which may feed another.
    }
    return !dead.isEmpty() && drop(dead, rewriter);
  }

  private static boolean keep(Input input, BitSet needed) {
    boolean keeps = input.value.isUsed() || input.operands.intersects(needed);
    if (keeps) {
      needed.or(input.operands);
    }
    return keeps;
  }

  private boolean drop(List<Input> dead, Rewriter rewriter) {
    BitSet operands = new BitSet();
    BitSet results = new BitSet();
    BitSet[] arguments = new BitSet[op.regionCount()];
    Arrays.setAll(arguments, _ -> new BitSet());
    for (Input input : dead) {
      operands.or(input.operands);
      if (input.value instanceof BlockArgument argument) {
        arguments[argument.parentBlock().parentRegion().index()].set(argument.index());
      } else {
        results.set(((OpResult) input.value).index());
      }
    }
    int first = 0;
    for (Operation sender : senders) {
      BitSet own = operands.get(first, first + sender.operandCount());
      first += sender.operandCount();
      rewriter.modify(sender, () -> sender.allOperands().erase(own));
    }
    for (int i = 0; i < arguments.length; i++) {
      if (!arguments[i].isEmpty()) {
        op.regionAt(i).entry().eraseArguments(arguments[i]);
      }
    }
    return results.isEmpty() || Rebuilding.dropResults(rewriter, op, results);
  }
}
