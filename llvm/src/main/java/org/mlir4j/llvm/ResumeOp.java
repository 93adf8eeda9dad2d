package org.mlir4j.llvm;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Carries on unwinding with an exception. */
@Op("llvm.resume")
@Format("$value attr-dict `:` type($value)")
public abstract class ResumeOp extends Operation implements Terminator {

  @Operand(Takes.Compatible.class)
  public abstract Value value();
}
