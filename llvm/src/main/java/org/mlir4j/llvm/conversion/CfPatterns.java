package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.dialects.cf.AssertOp;
import org.mlir4j.dialects.cf.BranchOp;
import org.mlir4j.dialects.cf.CondBranchOp;
import org.mlir4j.dialects.cf.SwitchOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.rewrite.conversion.ConversionRewriter;
import org.mlir4j.schema.Attach;

/** Lowers the cf dialect. */
@Attach(BranchOp.class)
public record CfPatterns(Operation op) implements LowersToLlvm {
  @Override
  public void addPatterns(ToLlvm lowering) {
    lowering
        .add(BranchOp.class, CfPatterns::jump)
        .add(CondBranchOp.class, CfPatterns::branch)
        .add(SwitchOp.class, CfPatterns::select)
        .add(AssertOp.class, (check, rewriter) -> check(check, rewriter, lowering.runtime()));
  }

  private static boolean jump(BranchOp op, ConversionRewriter rewriter) {
    return replace(
        op, Llvm.br(rewriter, op.dest(), rewriter.converted(op.destOperands())), rewriter);
  }

  private static boolean branch(CondBranchOp op, ConversionRewriter rewriter) {
    return replace(
        op,
        Llvm.condBr(
            rewriter,
            op.condition(),
            op.trueDest(),
            rewriter.converted(op.trueDestOperands()),
            op.falseDest(),
            rewriter.converted(op.falseDestOperands()),
            op.branchWeights(),
            null),
        rewriter);
  }

  private static boolean select(SwitchOp op, ConversionRewriter rewriter) {
    Value flag = rewriter.converted(op.flag());
    DenseElementsAttr cases = op.caseValues();
    return replace(
        op,
        Llvm.switchOp(
            rewriter,
            flag,
            op.defaultDestination(),
            rewriter.converted(op.defaultOperands()),
            cases == null ? null : cases.withType(cases.type().withElementType(flag.type())),
            op.caseDestinations(),
            op.caseOperands().stream().map(rewriter::converted).toList(),
            null),
        rewriter);
  }

  /**
   * The targets' arguments are converted with the branch. Attributes such as a loop's annotation
   * carry over.
   */
  private static boolean replace(Operation op, Operation lowered, ConversionRewriter rewriter) {
    for (int i = 0; i < op.successorCount(); i++) {
      rewriter.convertArguments(op.successorAt(i));
    }
    if (op.hasDiscardableAttributes()) {
      op.discardableAttributes()
          .entries()
          .forEach(entry -> lowered.setAttribute(entry.name().value(), entry.value()));
    }
    return rewriter.erase(op);
  }

  /** assert(c, text) → unless c: puts(text), abort() */
  private static boolean check(AssertOp op, ConversionRewriter rewriter, RuntimeSymbols runtime) {
    if (!Split.isPossible(op, rewriter)) {
      return false;
    }
    Split split = Split.before(op, rewriter);
    Block failure = rewriter.createBlock(op.parentRegion(), null, List.of());
    runtime.call(
        rewriter,
        "puts",
        runtime.string(
            LlvmBuilder.of(rewriter),
            "assert_msg",
            ((StringAttr) requireNonNull(op.attribute("msg"))).bytes()));
    runtime.call(rewriter, "abort");
    Llvm.unreachable(rewriter);
    Llvm.condBr(
        rewriter.insertAtEnd(split.head()), op.arg(), split.tail(), List.of(), failure, List.of());
    return rewriter.erase(op);
  }
}
