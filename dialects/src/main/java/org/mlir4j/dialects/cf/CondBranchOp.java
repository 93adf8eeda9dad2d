package org.mlir4j.dialects.cf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.ub.UnreachableOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Successor;

/** Jumps to one of two blocks. */
@Op("cf.cond_br")
@Format(
    "$condition (`weights` `(` $branch_weights^ `)`)? `,` $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,` $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict")
public abstract class CondBranchOp extends Operation implements Pure, Branch {
  @Operand(Is.I1.class)
  public abstract Value condition();

  @Successor
  public abstract Block trueDest();

  @Operand
  public abstract OperandRange trueDestOperands();

  @Successor
  public abstract Block falseDest();

  @Operand
  public abstract OperandRange falseDestOperands();

  @Property(name = "branch_weights")
  public abstract int @Nullable [] branchWeights();

  @Override
  public OperandRange successorOperands(int successor) {
    return successor == 0 ? trueDestOperands() : falseDestOperands();
  }

  @Override
  public @Nullable Block successorFor(Function<Value, @Nullable Attribute> constants) {
    return constants.apply(condition()) instanceof IntegerAttr known
        ? successorAt(known.isZero() ? 1 : 0)
        : null;
  }

  @Override
  protected void verifySelf() {
    int[] weights = branchWeights();
    if (weights != null
        && weights.length > 0
        && (weights.length != 2 || (weights[0] == 0 && weights[1] == 0))) {
      throw error("it needs two weights that are not both zero, not %s", Arrays.toString(weights));
    }
  }

  private boolean alwaysTake(int successor, Rewriter rewriter) {
    return rewriter.replace(this, Jump.of(this, successor).build(rewriter));
  }

  /** cond_br constant → br */
  @Canonicalize
  boolean foldConstant(Rewriter rewriter) {
    return condition().constant() instanceof IntegerAttr known
        && alwaysTake(known.isZero() ? 1 : 0, rewriter);
  }

  /** cond_br ^b, where ^b is br ^c → cond_br ^c */
  @Canonicalize
  boolean skipForwarders(Rewriter rewriter) {
    return Jump.takeShortcuts(this, rewriter);
  }

  /** cond_br c, ^b(x), ^b(y) → br ^b(select(c, x, y)), if x = y or nothing else jumps to ^b */
  @Canonicalize
  boolean mergeEdges(Rewriter rewriter) {
    if (trueDest() != falseDest()
        || (!trueDestOperands().equals(falseDestOperands()) && !isOnlyWayInto(trueDest()))) {
      return false;
    }
    List<Value> merged = new ArrayList<>(trueDestOperands());
    for (int i = 0; i < merged.size(); i++) {
      if (merged.get(i) != falseDestOperands().get(i)) {
        merged.set(
            i, Arith.select(rewriter, condition(), merged.get(i), falseDestOperands().get(i)));
      }
    }
    return rewriter.replace(this, Cf.br(rewriter, trueDest(), merged));
  }

  private boolean isOnlyWayInto(Block block) {
    for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
      if (edge.owner() != this) {
        return false;
      }
    }
    return true;
  }

  /** cond_br c, in a block that only one edge of another cond_br c enters → br */
  @Canonicalize
  boolean repeatDecision(Rewriter rewriter) {
    Block before = parentBlock().singlePredecessor();
    return before != null
        && before != parentBlock()
        && before.lastOp() instanceof CondBranchOp earlier
        && earlier.condition() == condition()
        && alwaysTake(earlier.trueDest() == parentBlock() ? 0 : 1, rewriter);
  }

  /** c, in a block that only one edge of cond_br c enters → true or false */
  @Canonicalize
  boolean propagateCondition(Rewriter rewriter) {
    boolean changed = false;
    for (int i = 0; i < 2 && !condition().hasOneUse(); i++) {
      Block target = successorAt(i);
      Value known = null;
      for (Operation op =
              target.singlePredecessor() == null || target == parentBlock()
                  ? null
                  : target.firstOp();
          op != null;
          op = op.nextOp()) {
        for (int n = 0; n < op.operandCount(); n++) {
          if (op.operandAt(n) == condition()) {
            known = known != null ? known : Arith.constantInt(rewriter, condition().type(), 1 - i);
            changed = rewriter.setOperand(op, n, known);
          }
        }
      }
    }
    return changed;
  }

  /** cond_br c, ^b, ^unreachable → br ^b */
  @Canonicalize
  boolean avoidUnreachable(Rewriter rewriter) {
    return trueDest().firstOp() instanceof UnreachableOp
        ? alwaysTake(1, rewriter)
        : falseDest().firstOp() instanceof UnreachableOp && alwaysTake(0, rewriter);
  }
}
