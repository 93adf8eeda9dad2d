package org.mlir4j.llvm;

import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A float with its sign flipped. */
@Op("llvm.fneg")
@Format("$operand attr-dict `:` type($result)")
public abstract class FNegOp extends Operation implements Pure, SameOperandsAndResultType {

  @Operand(Takes.Floats.class)
  public abstract Value operand();

  @Result(Takes.Floats.class)
  public abstract Value result();

  @Property(byDefault = FastMathFlag.NONE)
  public abstract Set<FastMathFlag> fastmathFlags();
}
