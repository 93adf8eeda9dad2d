package org.mlir4j.rewrite.reduce;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.DominatorTree;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.rewrite.Rewriter;

/** Ways to make IR smaller that need not keep its meaning, nor always its validity. */
final class Cuts {
  private static final String PLACEHOLDER = "builtin.unrealized_conversion_cast";

  /** How far back a value of the same type is looked for. */
  private static final int NEARBY = 32;

  private Cuts() {}

  static boolean isPlaceholder(Operation op) {
    return op instanceof UnrealizedConversionCastOp && op.operandCount() == 0;
  }

  /** Erases an op, and gives its users other values. */
  static void remove(Operation op) {
    op.allResults().stream()
        .filter(Value::isUsed)
        .forEach(result -> result.replaceUsesWith(substitute(op, result.type())));
    op.erase();
  }

  /**
   * A value that is known before an op: one of its operands, an earlier one of its block, or else a
   * new one.
   */
  private static Value substitute(Operation op, Type type) {
    Stream<Value> earlier =
        Stream.iterate(op.previousOp(), Objects::nonNull, Operation::previousOp)
            .limit(NEARBY)
            .flatMap(each -> each.allResults().stream());
    return Stream.of(
            op.allOperands().stream().filter(operand -> operand.definingOp() != op),
            op.parentBlock().arguments().stream(),
            earlier)
        .flatMap(values -> values)
        .filter(value -> value.type() == type)
        .findFirst()
        .orElseGet(() -> {
          Builder builder = Builder.before(op).locateAt(op);
          return builder
              .create(builder.state(PLACEHOLDER).addOperands(List.of()).addResults(List.of(type)))
              .resultAt(0);
        });
  }

  /** Replaces an op by what one of its regions holds. */
  static void unwrap(Operation op, int region) {
    if (op.has(FunctionLike.class) || !op.regionAt(region).hasOneBlock()) {
      return;
    }
    Block body = op.regionAt(region).entry();
    body.arguments().stream()
        .filter(Value::isUsed)
        .forEach(argument -> argument.replaceUsesWith(substitute(op, argument.type())));
    Operation last = body.lastOp();
    Operation exit = last != null && last.has(Terminator.class) ? last : null;
    body.ops().stream().filter(inner -> inner != exit).forEach(inner -> inner.moveBefore(op));
    if (exit != null && exit.operandTypes().equals(op.resultTypes())) {
      new Rewriter(op.context()).replaceUses(op.allResults(), List.copyOf(exit.allOperands()));
    }
    remove(op);
  }

  /** Makes a branch go one way, and erases the blocks that are then out of reach. */
  static void takeBranch(Operation op, int successor) {
    if (!op.has(Branch.class) || !op.context().catalog().op("cf.br").isRegistered()) {
      return;
    }
    Region region = op.parentRegion();
    Builder builder = Builder.before(op).locateAt(op);
    String jump = op.definition().dialectName().equals("llvm") ? "llvm.br" : "cf.br";
    builder.create(
        builder
            .state(jump)
            .addOperands(op.as(Branch.class).successorOperands(successor))
            .addSuccessor(op.successorAt(successor)));
    remove(op);
    DominatorTree tree = new DominatorTree(region);
    Block.eraseAll(region.blocks().stream().filter(block -> !tree.isReachable(block)).toList());
  }

  /** Joins a block to the only one that jumps to it. */
  static void mergeBlocks(Operation jump) {
    Block from = jump.parentBlock();
    Block to = jump.successorAt(0);
    if (jump.has(Branch.class)
        && to != from
        && to.incomingEdges().size() == 1
        && jump.as(Branch.class).successorOperands(0).size() == to.argumentCount()) {
      List<Value> arguments = List.copyOf(jump.as(Branch.class).successorOperands(0));
      remove(jump);
      new Rewriter(jump.context()).mergeBlocks(to, from, arguments);
    }
  }

  static void dropBody(Operation op) {
    Block.eraseAll(op.as(FunctionLike.class).functionBody().blocks());
    op.as(FunctionLike.class).setVisibility(Symbol.Visibility.PRIVATE);
  }

  static void dropResults(Operation op) {
    FunctionLike function = op.as(FunctionLike.class);
    BitSet all = new BitSet();
    all.set(0, function.signature().results().size());
    function.eraseResults(all);
    function.functionBody().blocks().stream()
        .map(Block::terminator)
        .filter(exit -> exit.successorCount() == 0)
        .forEach(exit -> exit.setAllOperands(List.of()));
  }

  /** Makes arguments of a function's placeholders, and drops those that it does not use. */
  static void tidyArguments(Operation op) {
    FunctionLike function = op.as(FunctionLike.class);
    if (function.isDeclaration()) {
      return;
    }
    Block entry = function.functionBody().entry();
    for (Operation placeholder : op.findAll(Operation.class)) {
      if (isPlaceholder(placeholder) && placeholder.resultCount() == 1) {
        int position = function.signature().inputs().size();
        function.insertArgument(
            position,
            placeholder.resultAt(0).type(),
            op.context().emptyDictionary(),
            placeholder.location());
        new Rewriter(op.context()).replace(placeholder, entry.argument(position));
      }
    }
    BitSet unused = new BitSet();
    IntStream.range(0, function.signature().inputs().size())
        .filter(i -> !entry.argument(i).isUsed())
        .forEach(unused::set);
    function.eraseArguments(unused);
  }
}
