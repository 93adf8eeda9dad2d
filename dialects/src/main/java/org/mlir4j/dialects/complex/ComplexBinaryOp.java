package org.mlir4j.dialects.complex;

import java.util.Set;
import java.util.function.Predicate;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Two complex numbers that give a third. */
@Format("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class ComplexBinaryOp extends Operation
    implements Pure, Elementwise, SameOperandsAndResultType {
  @Operand(IsComplexFloat.class)
  public abstract Value lhs();

  @Operand(IsComplexFloat.class)
  public abstract Value rhs();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result(IsComplexFloat.class)
  public abstract Value result();

  final boolean reassociatesWith(ComplexBinaryOp other) {
    return fastmath().contains(FastMath.REASSOC) && other.fastmath().contains(FastMath.REASSOC);
  }

  /** Whether the right operand is a constant whose parts pass these tests. */
  final boolean rhsIs(Predicate<WideFloat> real, Predicate<WideFloat> imaginary) {
    return rhs().constant() instanceof ArrayAttr parts
        && real.test(((FloatAttr) parts.elements().get(0)).value())
        && imaginary.test(((FloatAttr) parts.elements().get(1)).value());
  }

  /**
   * Whether both parts of the right operand are zeros of a sign, or of any if the op neglects that.
   */
  final boolean rhsIsZero(boolean negative) {
    Predicate<WideFloat> zero =
        part ->
            part.isZero() && (part.isNegative() == negative || fastmath().contains(FastMath.NSZ));
    return rhsIs(zero, zero);
  }
}
