package org.mlir4j.llvm.transform;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.debug.DIExpressionAttr;
import org.mlir4j.llvm.debug.DIExpressionStepAttr;
import org.mlir4j.llvm.debug.DIGlobalVariableExpressionAttr;
import org.mlir4j.llvm.intrinsic.DbgVariableOp;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.PassDef;

/**
 * Rewrites what the llvm dialect allows and LLVM IR does not: several edges with arguments between
 * two blocks, and fragments of fragments in debug information.
 */
@PassDef("llvm-legalize-for-export")
public record LegalizeForExport() implements LocalPass {
  private static final String FRAGMENT = "DW_OP_LLVM_fragment";

  @Override
  public boolean transform(Operation root) {
    boolean changed = false;
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      if (op.successorCount() > 1) {
        changed |= separateEdges(op);
      } else if (op instanceof DbgVariableOp debug) {
        changed |= set(op, "locationExpr", mergeFragments(debug.expression()));
      } else if (op instanceof GlobalOp global && global.debugExpressions() != null) {
        changed |=
            set(
                op,
                "dbg_exprs",
                ArrayAttr.get(
                    op.context(),
                    global.debugExpressions().stream()
                        .map(LegalizeForExport::mergeFragments)
                        .toList()));
      }
    }
    return changed;
  }

  private static boolean set(Operation op, String property, Attribute value) {
    boolean changes = op.attribute(property) != value;
    if (changes) {
      op.setAttribute(property, value);
    }
    return changes;
  }

  /**
   * br ^b(x), ^b(y) → br ^b(x), ^c(y), where ^c is br ^b: a phi has one value for each predecessor
   */
  private static boolean separateEdges(Operation branch) {
    boolean changed = false;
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
        changed = true;
      }
    }
    return changed;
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
    return steps.size() == expression.steps().size()
        ? expression
        : Llvm.diExpressionAttr(context, steps);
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
