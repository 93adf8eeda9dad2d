package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.attribute.LoopAnnotationAttr;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Successor;

/** Jumps to one of two blocks. */
@Op("llvm.cond_br")
@Format(
    "$condition (`weights` `(` $branch_weights^ `)`)? `,` $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,` $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict")
public abstract class CondBrOp extends Operation implements Pure, Branch {

  @Operand(Is.I1.class)
  public abstract Value condition();

  @Successor
  public abstract Block trueDest();

  @Operand(Takes.Compatible.class)
  public abstract OperandRange trueDestOperands();

  @Successor
  public abstract Block falseDest();

  @Operand(Takes.Compatible.class)
  public abstract OperandRange falseDestOperands();

  @Property(name = "branch_weights")
  public abstract int @Nullable [] branchWeights();

  @Property(name = "loop_annotation")
  public abstract @Nullable LoopAnnotationAttr loopAnnotation();

  @Override
  public OperandRange successorOperands(int successor) {
    return successor == 0 ? trueDestOperands() : falseDestOperands();
  }

  @Override
  protected void verifySelf() {
    BranchWeights.verify(this, branchWeights());
  }
}
