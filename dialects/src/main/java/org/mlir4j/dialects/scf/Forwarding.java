package org.mlir4j.dialects.scf;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  private final Operation op;
  private final List<Value> inputs = new ArrayList<>();

  /** For each input, the operand that feeds it along each edge. */
  private final Map<Value, List<Use>> sources = new IdentityHashMap<>(8);

  private Forwarding(Operation op) {
    this.op = op;
    RegionBranch branch = op.as(RegionBranch.class);
    for (RegionSuccessor to : branch.regionSuccessors(null)) {
      connect(branch.entryOperands(to), to);
    }
    for (int i = 0; i < op.regionCount(); i++) {
      for (Block block = op.regionAt(i).firstBlock(); block != null; block = block.nextBlock()) {
        if (block.terminator().tryAs(RegionBranchTerminator.class)
            instanceof RegionBranchTerminator exit) {
          for (RegionSuccessor to : branch.regionSuccessors(op.regionAt(i))) {
            connect(exit.forwardedOperands(to), to);
          }
        }
      }
    }
  }

  private void connect(OperandRange operands, RegionSuccessor to) {
    for (int i = 0; i < operands.size(); i++) {
      Value input = to.inputs().get(i);
      List<Use> uses = sources.get(input);
      if (uses == null) {
        uses = new ArrayList<>(2);
        sources.put(input, uses);
        inputs.add(input);
      }
      uses.add(operands.useAt(i));
    }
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
    return flow.bypassInvariants(rewriter)
        || flow.mergeTwins(rewriter)
        || flow.dropUnused(rewriter);
  }

  /** an input that can only ever hold one outer value → that value */
  private boolean bypassInvariants(Rewriter rewriter) {
    boolean changed = false;
    for (Value input : inputs) {
      if (input.isUsed() && onlyOrigin(input) instanceof Value origin) {
        rewriter.replaceUses(input, origin);
        changed = true;
      }
    }
    return changed;
  }

  private @Nullable Value onlyOrigin(Value input) {
    Value origin = null;
    List<Value> reached = new ArrayList<>(4);
    Set<Value> seen = null;
    reached.add(input);
    for (int i = 0; i < reached.size(); i++) {
      for (Use use : requireNonNull(sources.get(reached.get(i)))) {
        Value value = use.value();
        if (sources.containsKey(value)) {
          seen = seen != null ? seen : new HashSet<>();
          if (seen.add(value)) {
            reached.add(value);
          }
        } else if ((origin != null && origin != value) || value.parentBlock().parentOp() == op) {
          return null;
        } else {
          origin = value;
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
    for (Value input : inputs) {
      List<Object> signature = new ArrayList<>(4);
      signature.add(input.parentBlock());
      for (Use use : requireNonNull(sources.get(input))) {
        signature.add(use.value());
      }
      Value twin = first.putIfAbsent(signature, input);
      if (twin != null && input.isUsed()) {
        rewriter.replaceUses(input, twin);
        changed = true;
      }
    }
    return changed;
  }

  /** unused inputs whose operands feed no other input → nothing */
  private boolean dropUnused(Rewriter rewriter) {
    List<Value> dead = new ArrayList<>(0);
    for (Value input : inputs) {
      if (!input.isUsed()) {
        dead.add(input);
      }
    }
    if (dead.isEmpty()) {
      return false;
    }
    Set<Use> needed = new HashSet<>();
    inputs.stream()
        .filter(Value::isUsed)
        .forEach(input -> needed.addAll(requireNonNull(sources.get(input))));
    while (dead.removeIf(input -> sharesOperand(input, needed))) {
      // Keeping one input keeps its operands, which may feed another.
    }
    return !dead.isEmpty() && drop(dead, rewriter);
  }

  private boolean sharesOperand(Value input, Set<Use> needed) {
    List<Use> own = requireNonNull(sources.get(input));
    boolean shares = own.stream().anyMatch(needed::contains);
    if (shares) {
      needed.addAll(own);
    }
    return shares;
  }

  private boolean drop(List<Value> dead, Rewriter rewriter) {
    Map<Operation, BitSet> operands = new LinkedHashMap<>();
    Map<Block, BitSet> arguments = new LinkedHashMap<>();
    BitSet results = new BitSet();
    for (Value input : dead) {
      requireNonNull(sources.get(input))
          .forEach(
              use -> operands.computeIfAbsent(use.owner(), _ -> new BitSet()).set(use.index()));
      if (input instanceof BlockArgument argument) {
        arguments.computeIfAbsent(argument.parentBlock(), _ -> new BitSet()).set(argument.index());
      } else {
        results.set(((OpResult) input).index());
      }
    }
    operands.forEach(
        (owner, positions) -> rewriter.modify(owner, () -> owner.allOperands().erase(positions)));
    rewriter.modify(op, () -> arguments.forEach(Block::eraseArguments));
    return results.isEmpty() || Rebuilding.dropResults(rewriter, op, results);
  }
}
