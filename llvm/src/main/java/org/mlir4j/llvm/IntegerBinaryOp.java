package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Two operands and a result of one integer type, or of one vector of integers. */
@Format("$lhs `,` $rhs attr-dict `:` type($result)")
public abstract class IntegerBinaryOp extends Operation
    implements NoMemoryEffect, SameOperandsAndResultType {

  @Operand(Takes.Integers.class)
  public abstract Value lhs();

  @Operand(Takes.Integers.class)
  public abstract Value rhs();

  @Result(Takes.Integers.class)
  public abstract Value result();

  /** The value of an operand that is a constant scalar. */
  static @Nullable WideInt known(Value operand) {
    return operand.constant() instanceof IntegerAttr constant
            && operand.type() instanceof IntegerType type
        ? constant.value().resize(type.bitWidth(), true)
        : null;
  }

  /** Whether dividing by the right operand is known to be defined for every left one. */
  final boolean hasSafeDivisor(boolean signed) {
    WideInt divisor = known(rhs());
    return divisor != null && !divisor.isZero() && !(signed && divisor.isAllOnes());
  }
}
