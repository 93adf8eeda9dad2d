package org.mlir4j.llvm;

import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameTypeOperands;
import org.mlir4j.llvm.attribute.FCmpPredicate;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Compares floats. */
@Op("llvm.fcmp")
@Format(
    value = "custom<QuotedPredicate>($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)",
    custom = QuotedPredicate.class)
public abstract class FCmpOp extends Operation implements Pure, SameTypeOperands {

  @Property
  public abstract FCmpPredicate predicate();

  @Operand(Takes.Floats.class)
  public abstract Value lhs();

  @Operand(Takes.Floats.class)
  public abstract Value rhs();

  @Property(byDefault = FastMathFlag.NONE)
  public abstract Set<FastMathFlag> fastmathFlags();

  @TypeOf(value = "lhs", by = By.BoolOfSameShape.class)
  @Result(Takes.Bools.class)
  public abstract Value result();
}
