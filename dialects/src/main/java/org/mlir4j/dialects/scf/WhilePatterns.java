package org.mlir4j.dialects.scf;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** The canonicalizations of {@link WhileOp}. */
final class WhilePatterns {
  private WhilePatterns() {}

  /** condition(c) c; do (x) { f(x) } → do { f(true) } */
  @Canonicalize
  static boolean propagateCondition(WhileOp loop, Rewriter rewriter) {
    ConditionOp exit = loop.conditionOp();
    Value truth = null;
    for (int i = 0; i < loop.resultCount(); i++) {
      Value received = loop.after().entry().argument(i);
      if (exit.args().get(i) == exit.condition() && received.isUsed()) {
        truth = truth != null ? truth : Arith.constantInt(rewriter, received.type(), 1);
        rewriter.replaceUses(received, truth);
      }
    }
    return truth != null;
  }

  /** condition(a < b) a; do (x) { x < b } → do { true }, and the opposite comparison → false */
  @Canonicalize
  static boolean repeatComparison(WhileOp loop, Rewriter rewriter) {
    ConditionOp exit = loop.conditionOp();
    if (!(exit.condition().definingOp() instanceof CmpIOp test)) {
      return false;
    }
    boolean changed = false;
    for (int i = 0; i < loop.resultCount(); i++) {
      for (Use use : loop.after().entry().argument(i).uses()) {
        if (use.owner() instanceof CmpIOp again
            && !again.isErased()
            && test.operandAt(use.index()) == exit.args().get(i)
            && again.operandAt(1 - use.index()) == test.operandAt(1 - use.index())
            && (again.predicate() == test.predicate()
                || again.predicate() == test.predicate().inverse())) {
          changed =
              rewriter.replace(
                  again,
                  Arith.constantInt(
                      rewriter,
                      exit.condition().type(),
                      again.predicate() == test.predicate() ? 1 : 0));
        }
      }
    }
    return changed;
  }

  /**
   * while (a, b) { condition b, a } → while (a, b) { condition a, b }, with the receivers swapped
   * to match
   */
  @Canonicalize
  static boolean alignArguments(WhileOp loop, Rewriter rewriter) {
    Block before = loop.before().entry();
    ConditionOp exit = loop.conditionOp();
    if (loop.resultCount() != before.argumentCount() || exit.args().equals(before.arguments())) {
      return false;
    }
    int[] positions = new int[loop.resultCount()];
    BitSet seen = new BitSet();
    for (int i = 0; i < positions.length; i++) {
      if (!(exit.args().get(i) instanceof BlockArgument argument)
          || argument.parentBlock() != before
          || seen.get(argument.index())) {
        return false;
      }
      positions[i] = argument.index();
      seen.set(positions[i]);
    }
    rewriter.modify(exit, () -> exit.args().assign(before.arguments()));
    Block after = loop.after().entry();
    List<Value> old = after.arguments();
    List<Value> received = after.addArguments(before.argumentTypes(), loop.location());
    rewriter.replaceUses(old, Arrays.stream(positions).mapToObj(received::get).toList());
    after.eraseArguments(seen);
    WhileOp aligned = rewriter.withResults(loop, before.argumentTypes());
    return rewriter.replace(loop, Arrays.stream(positions).mapToObj(aligned::resultAt).toList());
  }

  /**
   * while { if c { body }; condition(c) } do { rest } → while { condition(c) } do { body; rest }
   */
  @Canonicalize
  static boolean sinkGuardedCode(WhileOp loop, Rewriter rewriter) {
    ConditionOp exit = loop.conditionOp();
    if (!(exit.previousOp() instanceof IfOp guard)
        || guard.condition() != exit.condition()
        || !guard.elseOnlyYields()) {
      return false;
    }
    Block after = loop.after().entry();
    Map<Value, Value> received = new LinkedHashMap<>();
    for (Operation top : guard.thenBlock()) {
      top.walkPostOrder(op -> {
        for (int i = 0; i < op.operandCount(); i++) {
          if (op.operandAt(i).parentBlock() == exit.parentBlock()) {
            rewriter.setOperand(
                op,
                i,
                received.computeIfAbsent(
                    op.operandAt(i), value -> after.addArgument(value.type(), loop.location())));
          }
        }
      });
    }
    // All positions come first: one result of the guard may be passed on several times.
    for (int i = 0; i < loop.resultCount(); i++) {
      if (exit.args().get(i) instanceof OpResult result && result.owner() == guard) {
        rewriter.replaceUses(after.argument(i), guard.thenValues().get(result.index()));
      }
    }
    rewriter.erase(guard.thenBlock().terminator());
    rewriter.inlineBlockBefore(guard.thenBlock(), requireNonNull(after.firstOp()), List.of());
    rewriter.replace(guard, guard.elseValues());
    rewriter.modify(exit, () -> exit.args().append(List.copyOf(received.keySet())));
    return rewriter.replace(
        loop,
        rewriter.withResults(loop, after.argumentTypes()).results().subList(0, loop.resultCount()));
  }

  @Canonicalize
  static boolean simplifyCarried(WhileOp loop, Rewriter rewriter) {
    return Forwarding.simplify(loop, rewriter);
  }
}
