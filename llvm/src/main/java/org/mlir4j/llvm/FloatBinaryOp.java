package org.mlir4j.llvm;

import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Two operands and a result of one float type, or of one vector of floats. */
@Format("$lhs `,` $rhs attr-dict `:` type($result)")
public abstract class FloatBinaryOp extends Operation implements Pure, SameOperandsAndResultType {

  @Operand(Takes.Floats.class)
  public abstract Value lhs();

  @Operand(Takes.Floats.class)
  public abstract Value rhs();

  @Result(Takes.Floats.class)
  public abstract Value result();

  @Property(byDefault = FastMathFlag.NONE)
  public abstract Set<FastMathFlag> fastmathFlags();
}
