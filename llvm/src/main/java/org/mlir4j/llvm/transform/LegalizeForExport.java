package org.mlir4j.llvm.transform;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.debug.DIExpressionAttr;
import org.mlir4j.llvm.debug.DIExpressionStepAttr;
import org.mlir4j.llvm.debug.DIGlobalVariableExpressionAttr;
import org.mlir4j.llvm.intrinsic.DbgVariableOp;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Rewrites what the llvm dialect allows and LLVM IR does not: several edges with arguments between
 * two blocks, and fragments of fragments in debug information.
 */
@PassDef("llvm-legalize-for-export")
public record LegalizeForExport() implements Pass {
  private static final String FRAGMENT = "DW_OP_LLVM_fragment";

  @Override
  public void run(Operation op, PassContext context) {
    legalize(op);
  }

  /** Does so inside an op. */
  public static void legalize(Operation root) {
    root.walk(op -> {
      if (op.successorCount() > 1) {
        separateEdges(op);
      } else if (op instanceof DbgVariableOp debug) {
        op.setAttribute("locationExpr", mergeFragments(debug.expression()));
      } else if (op instanceof GlobalOp global && global.debugExpressions() != null) {
        op.setAttribute(
            "dbg_exprs",
            ArrayAttr.get(
                op.context(),
                global.debugExpressions().stream()
                    .map(LegalizeForExport::mergeFragments)
                    .toList()));
      }
    });
  }

  /**
   * br ^b(x), ^b(y) → br ^b(x), ^c(y), where ^c is br ^b: a phi has one value for each predecessor
   */
  private static void separateEdges(Operation branch) {
    Set<Block> seen = new HashSet<>();
    for (int i = 0; i < branch.successorCount(); i++) {
      Block target = branch.successorAt(i);
      if (target.argumentCount() > 0
          && !seen.add(target)
          && target.argumentTypes().stream().allMatch(LlvmType::isCompatible)) {
        Builder builder = Builder.before(branch);
        branch
            .edgeAt(i)
            .set(
                builder.addBlock(
                    branch.parentRegion(),
                    target.argumentTypes(),
                    arguments -> Llvm.br(builder, target, arguments)));
      }
    }
  }

  private static DIGlobalVariableExpressionAttr mergeFragments(
      DIGlobalVariableExpressionAttr global) {
    DIExpressionAttr expression = global.expression();
    return expression == null
        ? global
        : Llvm.diGlobalVariableExpressionAttr(
            global.context(), global.variable(), mergeFragments(expression));
  }

  /** fragment(a, size), fragment(b, outer) → fragment(a + b, size) */
  public static DIExpressionAttr mergeFragments(DIExpressionAttr expression) {
    Context context = expression.context();
    List<DIExpressionStepAttr> steps = new ArrayList<>();
    for (DIExpressionStepAttr step : expression.steps()) {
      if (isFragment(step) && !steps.isEmpty() && isFragment(steps.getLast())) {
        DIExpressionStepAttr inner = steps.removeLast();
        steps.add(
            Llvm.diExpressionStepAttr(
                context,
                FRAGMENT,
                List.of(
                    IntegerAttr.get(context.i64(), offset(inner) + offset(step)),
                    inner.arguments().get(1))));
      } else {
        steps.add(step);
      }
    }
    return Llvm.diExpressionAttr(context, steps);
  }

  private static boolean isFragment(DIExpressionStepAttr step) {
    return step.opcode().equals(FRAGMENT)
        && step.arguments().size() == 2
        && step.arguments().getFirst() instanceof IntegerAttr;
  }

  private static long offset(DIExpressionStepAttr fragment) {
    return ((IntegerAttr) fragment.arguments().getFirst()).longValue();
  }
}
