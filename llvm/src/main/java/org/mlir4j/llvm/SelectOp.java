package org.mlir4j.llvm;

import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** One of two values, by a condition; lane by lane if that is a vector. */
@Op("llvm.select")
@Format(
    "$condition `,` $trueValue `,` $falseValue attr-dict `:` type($condition) `,` type($result)")
public abstract class SelectOp extends Operation implements Pure {

  @Operand(Takes.Bools.class)
  public abstract Value condition();

  @TypeOf("result")
  @Operand(Takes.Compatible.class)
  public abstract Value trueValue();

  @TypeOf("result")
  @Operand(Takes.Compatible.class)
  public abstract Value falseValue();

  @Result(Takes.Compatible.class)
  public abstract Value result();

  @Property(byDefault = FastMathFlag.NONE)
  public abstract Set<FastMathFlag> fastmathFlags();
}
