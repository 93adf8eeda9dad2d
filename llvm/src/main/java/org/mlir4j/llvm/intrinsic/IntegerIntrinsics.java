package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.ir.trait.SameTypeOperands;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Functions of integers, which work lane by lane on vectors. */
public final class IntegerIntrinsics {
  private IntegerIntrinsics() {}

  /** One operand and a result of its type. */
  @Format("`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class Unary extends IntrinsicOp
      implements Pure, SameOperandsAndResultType {
    @Operand(Takes.Integers.class)
    public abstract Value operand();

    @Result(Takes.Integers.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** Two operands and a result of one type. */
  @Format("`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class Binary extends IntrinsicOp
      implements Pure, SameOperandsAndResultType {
    @Operand(Takes.Integers.class)
    public abstract Value lhs();

    @Operand(Takes.Integers.class)
    public abstract Value rhs();

    @Result(Takes.Integers.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** A shift of two integers side by side, by an amount modulo their width. */
  @Format("`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class FunnelShift extends IntrinsicOp
      implements Pure, SameOperandsAndResultType {
    @Operand(Takes.Integers.class)
    public abstract Value high();

    @Operand(Takes.Integers.class)
    public abstract Value low();

    @Operand(Takes.Integers.class)
    public abstract Value amount();

    @Result(Takes.Integers.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** A count of the zeros at one end. */
  public abstract static class CountZeros extends IntrinsicOp
      implements Pure, SameOperandsAndResultType {
    @Operand(Takes.Integers.class)
    public abstract Value operand();

    @Property(value = As.Bool.class, name = "is_zero_poison")
    public abstract boolean isZeroPoison();

    @Result(Takes.Integers.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0).withImmediates(1, "is_zero_poison");
    }
  }

  /** -1, 0 or 1, as the first is less than, equal to or greater than the second. */
  @Format("`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class Comparison extends IntrinsicOp implements Pure, SameTypeOperands {
    @Operand(Takes.Integers.class)
    public abstract Value lhs();

    @Operand(Takes.Integers.class)
    public abstract Value rhs();

    @Result(Takes.Integers.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(0);
    }
  }

  /** A struct of the wrapped result, and whether it wrapped. */
  public abstract static class WithOverflow extends IntrinsicOp implements Pure {
    @Operand(Takes.Integers.class)
    public abstract Value lhs();

    @Operand(Takes.Integers.class)
    public abstract Value rhs();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }

    @Override
    protected void verifySelf() {
      verifySameElements(lhs(), rhs());
    }
  }

  /** The bits in reverse order. */
  @Op("llvm.intr.bitreverse")
  public abstract static class BitReverseOp extends Unary {}

  /** The bytes in reverse order. */
  @Op("llvm.intr.bswap")
  public abstract static class ByteSwapOp extends Unary {}

  /** How many bits are set. */
  @Op("llvm.intr.ctpop")
  public abstract static class CtPopOp extends Unary {}

  /** The high half after a shift to the left. */
  @Op("llvm.intr.fshl")
  public abstract static class FshlOp extends FunnelShift {}

  /** The low half after a shift to the right. */
  @Op("llvm.intr.fshr")
  public abstract static class FshrOp extends FunnelShift {}

  /** The zeros above the highest set bit. */
  @Op("llvm.intr.ctlz")
  public abstract static class CountLeadingZerosOp extends CountZeros {}

  /** The zeros below the lowest set bit. */
  @Op("llvm.intr.cttz")
  public abstract static class CountTrailingZerosOp extends CountZeros {}

  /** The greater of two signed integers. */
  @Op("llvm.intr.smax")
  public abstract static class SMaxOp extends Binary {}

  /** The lesser of two signed integers. */
  @Op("llvm.intr.smin")
  public abstract static class SMinOp extends Binary {}

  /** The signed sum, clamped. */
  @Op("llvm.intr.sadd.sat")
  public abstract static class SAddSatOp extends Binary {}

  /** The signed difference, clamped. */
  @Op("llvm.intr.ssub.sat")
  public abstract static class SSubSatOp extends Binary {}

  /** The signed shift to the left, clamped. */
  @Op("llvm.intr.sshl.sat")
  public abstract static class SShlSatOp extends Binary {}

  /** Compares signed integers. */
  @Op("llvm.intr.scmp")
  public abstract static class SCmpOp extends Comparison {}

  /** The signed sum. */
  @Op("llvm.intr.sadd.with.overflow")
  public abstract static class SAddWithOverflowOp extends WithOverflow {}

  /** The signed difference. */
  @Op("llvm.intr.ssub.with.overflow")
  public abstract static class SSubWithOverflowOp extends WithOverflow {}

  /** The signed product. */
  @Op("llvm.intr.smul.with.overflow")
  public abstract static class SMulWithOverflowOp extends WithOverflow {}

  /** The greater of two unsigned integers. */
  @Op("llvm.intr.umax")
  public abstract static class UMaxOp extends Binary {}

  /** The lesser of two unsigned integers. */
  @Op("llvm.intr.umin")
  public abstract static class UMinOp extends Binary {}

  /** The unsigned sum, clamped. */
  @Op("llvm.intr.uadd.sat")
  public abstract static class UAddSatOp extends Binary {}

  /** The unsigned difference, clamped. */
  @Op("llvm.intr.usub.sat")
  public abstract static class USubSatOp extends Binary {}

  /** The unsigned shift to the left, clamped. */
  @Op("llvm.intr.ushl.sat")
  public abstract static class UShlSatOp extends Binary {}

  /** Compares unsigned integers. */
  @Op("llvm.intr.ucmp")
  public abstract static class UCmpOp extends Comparison {}

  /** The unsigned sum. */
  @Op("llvm.intr.uadd.with.overflow")
  public abstract static class UAddWithOverflowOp extends WithOverflow {}

  /** The unsigned difference. */
  @Op("llvm.intr.usub.with.overflow")
  public abstract static class USubWithOverflowOp extends WithOverflow {}

  /** The unsigned product. */
  @Op("llvm.intr.umul.with.overflow")
  public abstract static class UMulWithOverflowOp extends WithOverflow {}

  /** The magnitude of a signed integer. */
  @Op("llvm.intr.abs")
  public abstract static class AbsOp extends IntrinsicOp implements Pure {
    @Operand(Takes.Integers.class)
    public abstract Value operand();

    @Property(value = As.Bool.class, name = "is_int_min_poison")
    public abstract boolean isIntMinPoison();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0).withImmediates(1, "is_int_min_poison");
    }
  }
}
