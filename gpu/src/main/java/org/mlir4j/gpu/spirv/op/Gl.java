package org.mlir4j.gpu.spirv.op;

import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.type.SpirvStructType;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultShape;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** The extended instructions of GLSL. */
public final class Gl {
  private Gl() {}

  /** A function of one float. */
  @Needs("Shader")
  public abstract static class Plain extends SameTyped.RealUnary {}

  /** A function of one float of at most 32 bits. */
  @Needs("Shader")
  public abstract static class Narrow extends SameTyped.NarrowUnary {}

  /** A function of one integer. */
  @Needs("Shader")
  public abstract static class OfInt extends SameTyped.IntUnary {}

  /** A function of two floats. */
  @Needs("Shader")
  public abstract static class OfReals extends SameTyped.RealBinary {}

  /** A function of two integers. */
  @Needs("Shader")
  public abstract static class OfInts extends SameTyped.IntBinary {}

  /** The nearest whole number; a tie goes either way. */
  @Op("spirv.GL.Round")
  @Opcode(1)
  public abstract static class GLRoundOp extends Plain {}

  /** The nearest whole number; a tie goes to the even one. */
  @Op("spirv.GL.RoundEven")
  @Opcode(2)
  public abstract static class GLRoundEvenOp extends Plain {}

  /** The magnitude. */
  @Op("spirv.GL.FAbs")
  @Opcode(4)
  public abstract static class GLFAbsOp extends Plain {}

  /** The magnitude. */
  @Op("spirv.GL.SAbs")
  @Opcode(5)
  public abstract static class GLSAbsOp extends OfInt {}

  /** -1, 0 or 1. */
  @Op("spirv.GL.FSign")
  @Opcode(6)
  public abstract static class GLFSignOp extends Plain {}

  /** -1, 0 or 1. */
  @Op("spirv.GL.SSign")
  @Opcode(7)
  public abstract static class GLSSignOp extends OfInt {}

  /** Rounds down. */
  @Op("spirv.GL.Floor")
  @Opcode(8)
  public abstract static class GLFloorOp extends Plain {}

  /** Rounds up. */
  @Op("spirv.GL.Ceil")
  @Opcode(9)
  public abstract static class GLCeilOp extends Plain {}

  /** What rounding down takes away. */
  @Op("spirv.GL.Fract")
  @Opcode(10)
  public abstract static class GLFractOp extends Plain {}

  /** The sine. */
  @Op("spirv.GL.Sin")
  @Opcode(13)
  public abstract static class GLSinOp extends Narrow {}

  /** The cosine. */
  @Op("spirv.GL.Cos")
  @Opcode(14)
  public abstract static class GLCosOp extends Narrow {}

  /** The tangent. */
  @Op("spirv.GL.Tan")
  @Opcode(15)
  public abstract static class GLTanOp extends Narrow {}

  /** The inverse sine. */
  @Op("spirv.GL.Asin")
  @Opcode(16)
  public abstract static class GLAsinOp extends Narrow {}

  /** The inverse cosine. */
  @Op("spirv.GL.Acos")
  @Opcode(17)
  public abstract static class GLAcosOp extends Narrow {}

  /** The inverse tangent. */
  @Op("spirv.GL.Atan")
  @Opcode(18)
  public abstract static class GLAtanOp extends Narrow {}

  /** The hyperbolic sine. */
  @Op("spirv.GL.Sinh")
  @Opcode(19)
  public abstract static class GLSinhOp extends Narrow {}

  /** The hyperbolic cosine. */
  @Op("spirv.GL.Cosh")
  @Opcode(20)
  public abstract static class GLCoshOp extends Narrow {}

  /** The hyperbolic tangent. */
  @Op("spirv.GL.Tanh")
  @Opcode(21)
  public abstract static class GLTanhOp extends Narrow {}

  /** The inverse hyperbolic sine. */
  @Op("spirv.GL.Asinh")
  @Opcode(22)
  public abstract static class GLAsinhOp extends Narrow {}

  /** The inverse hyperbolic cosine. */
  @Op("spirv.GL.Acosh")
  @Opcode(23)
  public abstract static class GLAcoshOp extends Narrow {}

  /** The inverse hyperbolic tangent. */
  @Op("spirv.GL.Atanh")
  @Opcode(24)
  public abstract static class GLAtanhOp extends Narrow {}

  /** A power of a base that is not negative. */
  @Op("spirv.GL.Pow")
  @Opcode(26)
  @Needs("Shader")
  public abstract static class GLPowOp extends SameTyped.Binary {
    @Result(Takes.NarrowReals.class)
    public abstract Value result();
  }

  /** A power of e. */
  @Op("spirv.GL.Exp")
  @Opcode(27)
  public abstract static class GLExpOp extends Narrow {}

  /** The natural logarithm. */
  @Op("spirv.GL.Log")
  @Opcode(28)
  public abstract static class GLLogOp extends Narrow {}

  /** A power of 2. */
  @Op("spirv.GL.Exp2")
  @Opcode(29)
  public abstract static class GLExp2Op extends Narrow {}

  /** The logarithm to base 2. */
  @Op("spirv.GL.Log2")
  @Opcode(30)
  public abstract static class GLLog2Op extends Narrow {}

  /** The square root. */
  @Op("spirv.GL.Sqrt")
  @Opcode(31)
  public abstract static class GLSqrtOp extends Plain {}

  /** One over the square root. */
  @Op("spirv.GL.InverseSqrt")
  @Opcode(32)
  public abstract static class GLInverseSqrtOp extends Plain {}

  /** The lesser; either one if there is a NaN. */
  @Op("spirv.GL.FMin")
  @Opcode(37)
  public abstract static class GLFMinOp extends OfReals {}

  /** The lesser, unsigned. */
  @Op("spirv.GL.UMin")
  @Opcode(38)
  public abstract static class GLUMinOp extends OfInts {}

  /** The lesser, signed. */
  @Op("spirv.GL.SMin")
  @Opcode(39)
  public abstract static class GLSMinOp extends OfInts {}

  /** The greater; either one if there is a NaN. */
  @Op("spirv.GL.FMax")
  @Opcode(40)
  public abstract static class GLFMaxOp extends OfReals {}

  /** The greater, unsigned. */
  @Op("spirv.GL.UMax")
  @Opcode(41)
  public abstract static class GLUMaxOp extends OfInts {}

  /** The greater, signed. */
  @Op("spirv.GL.SMax")
  @Opcode(42)
  public abstract static class GLSMaxOp extends OfInts {}

  /** The nearest to x from y to z. */
  @Op("spirv.GL.FClamp")
  @Opcode(43)
  @Needs("Shader")
  public abstract static class GLFClampOp extends SameTyped.RealTernary {}

  /** The nearest to x from y to z, unsigned. */
  @Op("spirv.GL.UClamp")
  @Opcode(44)
  @Needs("Shader")
  public abstract static class GLUClampOp extends SameTyped.IntTernary {}

  /** The nearest to x from y to z, signed. */
  @Op("spirv.GL.SClamp")
  @Opcode(45)
  @Needs("Shader")
  public abstract static class GLSClampOp extends SameTyped.IntTernary {}

  /** The point at z on the way from x to y. */
  @Format("attr-dict $x `:` type($x) `,` $y `:` type($y) `,` $z `:` type($z) `->` type($result)")
  @Op("spirv.GL.FMix")
  @Opcode(46)
  @Needs("Shader")
  public abstract static class GLFMixOp extends SameTyped.RealTernary {}

  /** x times y, plus z. */
  @Op("spirv.GL.Fma")
  @Opcode(50)
  @Needs("Shader")
  public abstract static class GLFmaOp extends SameTyped.RealTernary {}

  /** A function whose result has another type than its operand. */
  @Needs("Shader")
  @Format("attr-dict $operand `:` type($operand) `->` type($result)")
  public abstract static class Reshaping extends SpirvOp implements Pure {}

  /** The significand and the exponent. */
  @Op("spirv.GL.FrexpStruct")
  @Opcode(52)
  public abstract static class GLFrexpStructOp extends Reshaping {
    @Operand(Takes.Reals.class)
    public abstract Value operand();

    @Result(Takes.Struct.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      if (!(result().type() instanceof SpirvStructType pair
          && pair.memberCount() == 2
          && pair.member(0) == operand().type()
          && pair.member(1).elementOrSelf() instanceof IntegerType exponent
          && exponent.bitWidth() == 32
          && lanes(pair.member(1)) == lanes(operand().type()))) {
        throw error(
            "its result must be a struct of %s and as many integers of 32 bits", operand().type());
      }
    }
  }

  /** A float times a power of 2. */
  @Format("attr-dict $x `:` type($x) `,` $exponent `:` type($exponent) `->` type($result)")
  @Op("spirv.GL.Ldexp")
  @Opcode(53)
  @Needs("Shader")
  public abstract static class GLLdexpOp extends SpirvOp
      implements Pure, SameOperandsAndResultShape {
    @Operand(Takes.Reals.class)
    public abstract Value x();

    @Operand(Takes.Ints.class)
    public abstract Value exponent();

    @Result
    @TypeOf("x")
    public abstract Value result();
  }

  /** Four floats from -1 to 1 as bytes. */
  @Op("spirv.GL.PackSnorm4x8")
  @Opcode(54)
  public abstract static class GLPackSnorm4x8Op extends Reshaping {
    @Operand(Takes.F32x4.class)
    public abstract Value operand();

    @Result(Is.I32.class)
    public abstract Value result();
  }

  /** Two floats as halves. */
  @Op("spirv.GL.PackHalf2x16")
  @Opcode(58)
  public abstract static class GLPackHalf2x16Op extends Reshaping {
    @Operand(Takes.F32x2.class)
    public abstract Value operand();

    @Result(Is.I32.class)
    public abstract Value result();
  }

  /** Two halves as floats. */
  @Op("spirv.GL.UnpackHalf2x16")
  @Opcode(62)
  public abstract static class GLUnpackHalf2x16Op extends Reshaping {
    @Operand(Is.I32.class)
    public abstract Value operand();

    @Result(Takes.F32x2.class)
    public abstract Value result();
  }

  /** Four bytes as floats from -1 to 1. */
  @Op("spirv.GL.UnpackSnorm4x8")
  @Opcode(63)
  public abstract static class GLUnpackSnorm4x8Op extends Reshaping {
    @Operand(Is.I32.class)
    public abstract Value operand();

    @Result(Takes.F32x4.class)
    public abstract Value result();
  }

  /** The Euclidean norm. */
  @Format("$operand attr-dict `:` type($operand) `->` type($result)")
  @Op("spirv.GL.Length")
  @Opcode(66)
  public abstract static class GLLengthOp extends Reshaping {
    @Operand(Takes.Reals.class)
    public abstract Value operand();

    @Result
    @TypeOf(value = "operand", by = Takes.Lane.class)
    public abstract Value result();
  }

  /** The norm of the difference. */
  @Format("operands attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)")
  @Op("spirv.GL.Distance")
  @Opcode(67)
  public abstract static class GLDistanceOp extends Reshaping {
    @Operand(Takes.Reals.class)
    public abstract Value lhs();

    @Operand(Takes.Reals.class)
    @TypeOf("lhs")
    public abstract Value rhs();

    @Result
    @TypeOf(value = "lhs", by = Takes.Lane.class)
    public abstract Value result();
  }

  /** The cross product. */
  @Op("spirv.GL.Cross")
  @Opcode(68)
  public abstract static class GLCrossOp extends OfReals {}

  /** The direction, at length 1. */
  @Op("spirv.GL.Normalize")
  @Opcode(69)
  public abstract static class GLNormalizeOp extends Plain {}

  /** A direction, mirrored at a surface with a normal. */
  @Op("spirv.GL.Reflect")
  @Opcode(71)
  public abstract static class GLReflectOp extends OfReals {}

  /** The position of the lowest set bit, or -1. */
  @Op("spirv.GL.FindILsb")
  @Opcode(73)
  public abstract static class GLFindILsbOp extends OfInt {}

  /** The position of the highest bit that differs from the sign, or -1. */
  @Op("spirv.GL.FindSMsb")
  @Opcode(74)
  @Needs("Shader")
  public abstract static class GLFindSMsbOp extends SameTyped.Unary {
    @Result(Takes.I32s.class)
    public abstract Value result();
  }

  /** The position of the highest set bit, or -1. */
  @Op("spirv.GL.FindUMsb")
  @Opcode(75)
  @Needs("Shader")
  public abstract static class GLFindUMsbOp extends SameTyped.Unary {
    @Result(Takes.I32s.class)
    public abstract Value result();
  }
}
