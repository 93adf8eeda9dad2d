package org.mlir4j.gpu.spirv.op;

import java.util.List;
import org.mlir4j.gpu.spirv.attribute.Availability;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.type.SpirvStructType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.TypeFunction;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Arithmetic on integers and floats. */
public final class Arithmetic {
  private Arithmetic() {}

  /** Two floats, or cooperative matrices of floats. */
  public abstract static class RealArithmetic extends SameTyped.Binary {
    @Result(Takes.RealsOrMatrix.class)
    public abstract Value result();
  }

  /** Two integers, or cooperative matrices of integers. */
  public abstract static class IntArithmetic extends SameTyped.Binary implements Specializable {
    @Result(Takes.IntsOrMatrix.class)
    public abstract Value result();
  }

  /** The sum. */
  @Op("spirv.FAdd")
  @Opcode(129)
  public abstract static class FAddOp extends RealArithmetic implements Commutative {}

  /** The difference. */
  @Op("spirv.FSub")
  @Opcode(131)
  public abstract static class FSubOp extends RealArithmetic {}

  /** The product. */
  @Op("spirv.FMul")
  @Opcode(133)
  public abstract static class FMulOp extends RealArithmetic implements Commutative {}

  /** The quotient. */
  @Op("spirv.FDiv")
  @Opcode(136)
  public abstract static class FDivOp extends RealArithmetic {}

  /** The remainder with the dividend's sign. */
  @Op("spirv.FRem")
  @Opcode(140)
  public abstract static class FRemOp extends SameTyped.RealBinary {}

  /** The remainder with the divisor's sign. */
  @Op("spirv.FMod")
  @Opcode(141)
  public abstract static class FModOp extends SameTyped.RealBinary {}

  /** The sum, which wraps. */
  @Op("spirv.IAdd")
  @Opcode(128)
  public abstract static class IAddOp extends IntArithmetic implements Commutative {}

  /** The difference, which wraps. */
  @Op("spirv.ISub")
  @Opcode(130)
  public abstract static class ISubOp extends IntArithmetic {}

  /** The product, which wraps. */
  @Op("spirv.IMul")
  @Opcode(132)
  public abstract static class IMulOp extends IntArithmetic implements Commutative {}

  /** The unsigned quotient. */
  @Op("spirv.UDiv")
  @Opcode(134)
  public abstract static class UDivOp extends IntArithmetic implements UnsignedOp {}

  /** The signed quotient. */
  @Op("spirv.SDiv")
  @Opcode(135)
  public abstract static class SDivOp extends IntArithmetic {}

  /** The unsigned remainder. */
  @Op("spirv.UMod")
  @Opcode(137)
  public abstract static class UModOp extends SameTyped.IntBinary
      implements UnsignedOp, Specializable {}

  /** The remainder with the dividend's sign. */
  @Op("spirv.SRem")
  @Opcode(138)
  public abstract static class SRemOp extends SameTyped.IntBinary implements Specializable {}

  /** The remainder with the divisor's sign. */
  @Op("spirv.SMod")
  @Opcode(139)
  public abstract static class SModOp extends SameTyped.IntBinary implements Specializable {}

  /** A change of sign. */
  @Format("operands attr-dict `:` type($result)")
  public abstract static class Negation extends SameTyped.Unary {}

  /** Zero minus an integer. */
  @Op("spirv.SNegate")
  @Opcode(126)
  public abstract static class SNegateOp extends Negation implements Specializable {
    @Result(Takes.IntsOrMatrix.class)
    public abstract Value result();
  }

  /** A float with the other sign. */
  @Op("spirv.FNegate")
  @Opcode(127)
  public abstract static class FNegateOp extends Negation {
    @Result(Takes.RealsOrMatrix.class)
    public abstract Value result();
  }

  /** Gives a struct of the low bits and the high bits. */
  @Format("attr-dict operands `:` type($result)")
  public abstract static class Extended extends SpirvOp implements Pure {
    @Operand(Takes.Ints.class)
    @TypeOf(value = "result", by = Arithmetic.Half.class)
    public abstract Value lhs();

    @Operand(Takes.Ints.class)
    @TypeOf(value = "result", by = Arithmetic.Half.class)
    public abstract Value rhs();

    @Result(Takes.Struct.class)
    public abstract Value result();

    @Override
    protected List<Type> inferResultTypes() {
      return List.of(SpirvStructType.get(context(), List.of(lhs().type(), lhs().type())));
    }
  }

  static final class Half implements TypeFunction {
    @Override
    public Type apply(Type source) {
      if (source instanceof SpirvStructType pair
          && pair.memberCount() == 2
          && pair.member(0) == pair.member(1)) {
        return pair.member(0);
      }
      throw MlirException.of("expected a struct of two members of one type, not %s", source);
    }
  }

  /** The sum and the carry. */
  @Op("spirv.IAddCarry")
  @Opcode(149)
  public abstract static class IAddCarryOp extends Extended implements Commutative {}

  /** The difference and the borrow. */
  @Op("spirv.ISubBorrow")
  @Opcode(150)
  public abstract static class ISubBorrowOp extends Extended {}

  /** The whole unsigned product. */
  @Op("spirv.UMulExtended")
  @Opcode(151)
  public abstract static class UMulExtendedOp extends Extended implements Commutative {}

  /** The whole signed product. */
  @Op("spirv.SMulExtended")
  @Opcode(152)
  public abstract static class SMulExtendedOp extends Extended implements Commutative {}

  /** The sum of the products of two vectors' floats. */
  @Op("spirv.Dot")
  @Opcode(148)
  @Format("operands attr-dict `:` type($lhs) `->` type($result)")
  public abstract static class DotOp extends SpirvOp implements Pure {
    @Operand(Takes.AnyRealVector.class)
    public abstract Value lhs();

    @Operand(Takes.AnyRealVector.class)
    @TypeOf("lhs")
    public abstract Value rhs();

    @Result
    @TypeOf(value = "lhs", by = Takes.Lane.class)
    public abstract Value result();

    @Override
    public Availability availability() {
      return SpirvType.isBfloat(result().type())
          ? Availability.havingExtended(Capability.BFLOAT16_DOT_PRODUCT_KHR)
          : Availability.ALWAYS;
    }
  }

  /** Each lane times one float. */
  @Op("spirv.VectorTimesScalar")
  @Opcode(142)
  @Format("operands attr-dict `:` `(` type(operands) `)` `->` type($result)")
  public abstract static class VectorTimesScalarOp extends SpirvOp implements Pure {
    @Operand(Takes.ShortRealVector.class)
    public abstract Value vector();

    @Operand(Takes.Real.class)
    @TypeOf(value = "vector", by = Takes.Lane.class)
    public abstract Value scalar();

    @Result
    @TypeOf("vector")
    public abstract Value result();
  }
}
