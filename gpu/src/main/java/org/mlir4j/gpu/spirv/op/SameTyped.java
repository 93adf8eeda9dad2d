package org.mlir4j.gpu.spirv.op;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The forms that ops with operands and a result of one type share. */
public final class SameTyped {
  private SameTyped() {}

  /** One operand. */
  @Format("$operand `:` type($operand) attr-dict")
  public abstract static class Unary extends SpirvOp implements Pure, SameOperandsAndResultType {
    @Operand
    public abstract Value operand();
  }

  /** Two operands. */
  @Format("operands attr-dict `:` type($result)")
  public abstract static class Binary extends SpirvOp implements Pure, SameOperandsAndResultType {
    @Operand
    public abstract Value lhs();

    @Operand
    public abstract Value rhs();
  }

  /** Three operands. */
  @Format("operands attr-dict `:` type($result)")
  public abstract static class Ternary extends SpirvOp implements Pure, SameOperandsAndResultType {
    @Operand
    public abstract Value x();

    @Operand
    public abstract Value y();

    @Operand
    public abstract Value z();
  }

  /** One float. */
  public abstract static class RealUnary extends Unary {
    @Result(Takes.Reals.class)
    public abstract Value result();
  }

  /** One float of at most 32 bits. */
  public abstract static class NarrowUnary extends Unary {
    @Result(Takes.NarrowReals.class)
    public abstract Value result();
  }

  /** One integer. */
  public abstract static class IntUnary extends Unary {
    @Result(Takes.Ints.class)
    public abstract Value result();
  }

  /** Two floats. */
  public abstract static class RealBinary extends Binary {
    @Result(Takes.Reals.class)
    public abstract Value result();
  }

  /** Two integers. */
  public abstract static class IntBinary extends Binary {
    @Result(Takes.Ints.class)
    public abstract Value result();
  }

  /** Three floats. */
  public abstract static class RealTernary extends Ternary {
    @Result(Takes.Reals.class)
    public abstract Value result();
  }

  /** Three integers. */
  public abstract static class IntTernary extends Ternary {
    @Result(Takes.Ints.class)
    public abstract Value result();
  }
}
