package org.mlir4j.gpu.spirv.conversion;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.dialects.cf.BranchOp;
import org.mlir4j.dialects.cf.CondBranchOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.dialects.scf.IndexSwitchOp;
import org.mlir4j.dialects.scf.WhileOp;
import org.mlir4j.gpu.spirv.attribute.LoopControl;
import org.mlir4j.gpu.spirv.attribute.SelectionControl;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/**
 * Lowers loops, conditionals and branches. A result of a structured op passes through a variable.
 */
final class ControlPatterns {
  private ControlPatterns() {}

  static void addBranchesTo(SpirvConversion to) {
    to.addStructural(
            BranchOp.class,
            (op, rewriter, b) -> {
              b.branch(op.dest(), rewriter.converted(op.destOperands()));
              return convertArguments(op.dest(), rewriter) && rewriter.erase(op);
            })
        .addStructural(
            CondBranchOp.class,
            (op, rewriter, b) -> {
              b.branch(
                  op.condition(),
                  op.trueDest(),
                  rewriter.converted(op.trueDestOperands()),
                  op.falseDest(),
                  rewriter.converted(op.falseDestOperands()));
              return convertArguments(op.trueDest(), rewriter)
                  && convertArguments(op.falseDest(), rewriter)
                  && rewriter.erase(op);
            });
  }

  /** Converts a block's arguments, and what branches pass to them, since some of those may stay. */
  static boolean convertArguments(Block block, ConversionRewriter rewriter) {
    if (rewriter.types().areLegal(block.arguments())) {
      return true;
    }
    if (!rewriter.convertArguments(block)) {
      return false;
    }
    for (Edge edge : block.incomingEdges()) {
      if (edge.owner().has(Branch.class)) {
        OperandRange passed = edge.owner().as(Branch.class).successorOperands(edge.index());
        rewriter.preserving(() -> {
          rewriter.insertBefore(edge.owner());
          passed.assign(rewriter.converted(passed));
        });
      }
    }
    return true;
  }

  static void addTo(SpirvConversion to) {
    to.addStructural(ForOp.class, ControlPatterns::lowerFor)
        .addStructural(
            IndexSwitchOp.class,
            (op, rewriter, b) -> rewriter.canConvert(op.results()) && lowerSwitch(op, rewriter, b))
        .addStructural(
            IfOp.class,
            (op, rewriter, b) -> rewriter.canConvert(op.results()) && lowerIf(op, rewriter, b))
        .addStructural(
            WhileOp.class,
            (op, rewriter, b) -> rewriter.canConvert(op.results()) && lowerWhile(op, rewriter, b));
  }

  /** A selection or a loop with its first and last blocks, and the variables for its results. */
  private record Construct(Operation source, Operation op, List<Value> variables, SpirvBuilder b) {
    static Construct replacing(Operation source, SpirvBuilder b) {
      List<Value> variables =
          source.resultTypes().stream().map(type -> b.variableFor(b.type(type))).toList();
      OpState state =
          !source.has(LoopLike.class)
              ? b.start("mlir.selection")
                  .setProperty("selection_control", EnumSet.noneOf(SelectionControl.class))
              : b.start("mlir.loop").setProperty("loop_control", EnumSet.noneOf(LoopControl.class));
      Operation op = b.create(state.addResults(List.of()).addRegions(1));
      op.regionAt(0).addBlock();
      b.insertAtEnd(op.regionAt(0).addBlock()).create(b.start("mlir.merge").addOperands(List.of()));
      return new Construct(source, op, variables, b);
    }

    Block entry() {
      return op.regionAt(0).entry();
    }

    Block merge() {
      return requireNonNull(op.regionAt(0).lastBlock());
    }

    /** Moves in the only block of a region. */
    Block take(Region region, ConversionRewriter rewriter) {
      Block block = region.entry();
      rewriter.moveRegion(region, op.regionAt(0), merge());
      rewriter.convertArguments(block);
      return block;
    }

    void setResults(List<Value> values) {
      for (int i = 0; i < values.size(); i++) {
        b.store(variables.get(i), values.get(i));
      }
    }

    boolean finish(ConversionRewriter rewriter) {
      return rewriter.replace(
          source,
          variables.stream()
              .map(variable -> {
                b.insertAfter(op);
                return b.load(variable);
              })
              .toList());
    }
  }

  /**
   * Erases a block's terminator, leaves the builder in its place, and gives its converted operands.
   */
  private static List<Value> open(Block block, ConversionRewriter rewriter, SpirvBuilder b) {
    Operation exit = block.terminator();
    rewriter.insertBefore(exit);
    List<Value> values = rewriter.converted(exit.allOperands());
    rewriter.erase(exit);
    b.insertAtEnd(block);
    return values;
  }

  private static boolean lowerIf(IfOp op, ConversionRewriter rewriter, SpirvBuilder b) {
    boolean hasElse = !op.elseRegion().isEmpty();
    Construct selection = Construct.replacing(op, b);
    Block then = arm(selection, op.thenRegion(), rewriter);
    Block otherwise = hasElse ? arm(selection, op.elseRegion(), rewriter) : selection.merge();
    b.insertAtEnd(selection.entry());
    b.branch(op.condition(), then, List.of(), otherwise, List.of());
    return selection.finish(rewriter);
  }

  private static boolean lowerSwitch(
      IndexSwitchOp op, ConversionRewriter rewriter, SpirvBuilder b) {
    Value selector = b.in(op.arg());
    List<WideInt> cases =
        Arrays.stream(op.cases()).mapToObj(number -> WideInt.of(64, number)).toList();
    int width = selector.type().bitWidth();
    if (cases.stream().anyMatch(number -> number.significantBits() > width)) {
      return rewriter.decline("a case does not fit the target's index");
    }
    Construct selection = Construct.replacing(op, b);
    List<Block> arms =
        op.caseRegions().stream().map(region -> arm(selection, region, rewriter)).toList();
    Block otherwise = arm(selection, op.defaultRegion(), rewriter);
    OpState jump =
        b.start("Switch")
            .addOperand(selector)
            .addOperands(List.of())
            .addOperandGroups("targetArguments", Collections.nCopies(arms.size(), List.<Value>of()))
            .addSuccessor(otherwise)
            .addSuccessors(arms);
    if (!cases.isEmpty()) {
      jump.setAttribute(
          "literals",
          DenseElementsAttr.ofIntegers(
              VectorType.get(selector.type(), cases.size()),
              cases.stream().map(number -> number.resize(width, true)).toList()));
    }
    b.insertAtEnd(selection.entry()).create(jump);
    return selection.finish(rewriter);
  }

  private static Block arm(Construct selection, Region region, ConversionRewriter rewriter) {
    Block block = selection.take(region, rewriter);
    selection.setResults(open(block, rewriter, selection.b));
    selection.b.branch(selection.merge(), List.of());
    return block;
  }

  private static boolean lowerFor(ForOp op, ConversionRewriter rewriter, SpirvBuilder b) {
    Value lower = b.in(op.lowerBound());
    Value upper = b.in(op.upperBound());
    Value step = b.in(op.step());
    if (b.widthOf(op.step()) != step.type().bitWidth() || Operands.isBool(step)) {
      return rewriter.decline("the target has no integers as wide as its counter");
    }
    List<Value> inits = b.in(op.initArgs());
    Construct loop = Construct.replacing(op, b);
    boolean isEntered =
        lower.constant() instanceof IntegerAttr from
            && upper.constant() instanceof IntegerAttr to
            && (op.unsignedCmp()
                    ? from.value().compareUnsigned(to.value())
                    : from.value().compareSigned(to.value()))
                < 0;
    b.insertBefore(loop.op);
    loop.setResults(isEntered ? List.of() : inits);
    Block header = loop.take(op.region(), rewriter);
    Block body = header.splitBefore(requireNonNull(header.firstOp()));
    List<Value> yielded = open(body, rewriter, b);
    loop.setResults(yielded);
    b.branch(header, withFirst(b.same("IAdd", header.argument(0), step), yielded));
    b.insertAtEnd(header);
    b.branch(
        b.test(op.unsignedCmp() ? "ULessThan" : "SLessThan", header.argument(0), upper),
        body,
        List.of(),
        loop.merge(),
        List.of());
    b.insertAtEnd(loop.entry());
    b.branch(header, withFirst(lower, inits));
    return loop.finish(rewriter);
  }

  private static List<Value> withFirst(Value first, List<Value> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  private static boolean lowerWhile(WhileOp op, ConversionRewriter rewriter, SpirvBuilder b) {
    List<Value> inits = b.in(op.inits());
    Construct loop = Construct.replacing(op, b);
    Block before = loop.take(op.before(), rewriter);
    Block after = loop.take(op.after(), rewriter);
    List<Value> decision = open(before, rewriter, b);
    List<Value> passed = decision.subList(1, decision.size());
    loop.setResults(passed);
    b.branch(decision.getFirst(), after, passed, loop.merge(), List.of());
    b.branch(before, open(after, rewriter, b));
    b.insertAtEnd(loop.entry());
    b.branch(before, inits);
    return loop.finish(rewriter);
  }
}
