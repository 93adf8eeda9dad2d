package org.mlir4j.llvm;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The operand, or some fixed value if that is undefined or poison. */
@Op("llvm.freeze")
@Format("$operand attr-dict `:` type($result)")
public abstract class FreezeOp extends Operation implements Pure, SameOperandsAndResultType {

  @Operand(Takes.Compatible.class)
  public abstract Value operand();

  @Result(Takes.Compatible.class)
  public abstract Value result();
}
