package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.attribute.LoopAnnotationAttr;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Successor;

/** Jumps to a block. */
@Op("llvm.br")
@Format("$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict")
public abstract class BrOp extends Operation implements Pure, Branch {

  @Successor
  public abstract Block dest();

  @Operand(Takes.Compatible.class)
  public abstract OperandRange destOperands();

  @Property(name = "loop_annotation")
  public abstract @Nullable LoopAnnotationAttr loopAnnotation();

  @Override
  public OperandRange successorOperands(int successor) {
    return destOperands();
  }
}
