package org.mlir4j.gpu.spirv.op;

import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The extended instructions of OpenCL. */
public final class Cl {
  private Cl() {}

  /** A function of one float. */
  @Needs("Kernel")
  public abstract static class Plain extends SameTyped.RealUnary {}

  /** A function of two floats. */
  @Needs("Kernel")
  public abstract static class OfReals extends SameTyped.RealBinary {}

  /** A function of two integers. */
  @Needs("Kernel")
  public abstract static class OfInts extends SameTyped.IntBinary {}

  /** The inverse cosine. */
  @Op("spirv.CL.acos")
  @Opcode(0)
  public abstract static class CLAcosOp extends Plain {}

  /** The inverse hyperbolic cosine. */
  @Op("spirv.CL.acosh")
  @Opcode(1)
  public abstract static class CLAcoshOp extends Plain {}

  /** The inverse sine. */
  @Op("spirv.CL.asin")
  @Opcode(3)
  public abstract static class CLAsinOp extends Plain {}

  /** The inverse hyperbolic sine. */
  @Op("spirv.CL.asinh")
  @Opcode(4)
  public abstract static class CLAsinhOp extends Plain {}

  /** The inverse tangent. */
  @Op("spirv.CL.atan")
  @Opcode(6)
  public abstract static class CLAtanOp extends Plain {}

  /** The angle of a point. */
  @Op("spirv.CL.atan2")
  @Opcode(7)
  public abstract static class CLAtan2Op extends OfReals {}

  /** The inverse hyperbolic tangent. */
  @Op("spirv.CL.atanh")
  @Opcode(8)
  public abstract static class CLAtanhOp extends Plain {}

  /** Rounds up. */
  @Op("spirv.CL.ceil")
  @Opcode(12)
  public abstract static class CLCeilOp extends Plain {}

  /** The cosine. */
  @Op("spirv.CL.cos")
  @Opcode(14)
  public abstract static class CLCosOp extends Plain {}

  /** The hyperbolic cosine. */
  @Op("spirv.CL.cosh")
  @Opcode(15)
  public abstract static class CLCoshOp extends Plain {}

  /** The error function. */
  @Op("spirv.CL.erf")
  @Opcode(18)
  public abstract static class CLErfOp extends Plain {}

  /** A power of e. */
  @Op("spirv.CL.exp")
  @Opcode(19)
  public abstract static class CLExpOp extends Plain {}

  /** The magnitude. */
  @Op("spirv.CL.fabs")
  @Opcode(23)
  public abstract static class CLFabsOp extends Plain {}

  /** Rounds down. */
  @Op("spirv.CL.floor")
  @Opcode(25)
  public abstract static class CLFloorOp extends Plain {}

  /** x times y, plus z, rounded once. */
  @Op("spirv.CL.fma")
  @Opcode(26)
  @Needs("Kernel")
  public abstract static class CLFmaOp extends SameTyped.RealTernary {}

  /** The greater, or the one that is no NaN. */
  @Op("spirv.CL.fmax")
  @Opcode(27)
  public abstract static class CLFmaxOp extends OfReals {}

  /** The lesser, or the one that is no NaN. */
  @Op("spirv.CL.fmin")
  @Opcode(28)
  public abstract static class CLFminOp extends OfReals {}

  /** The natural logarithm. */
  @Op("spirv.CL.log")
  @Opcode(37)
  public abstract static class CLLogOp extends Plain {}

  /** A power. */
  @Op("spirv.CL.pow")
  @Opcode(48)
  public abstract static class CLPowOp extends OfReals {}

  /** The nearest whole number; a tie goes to the even one. */
  @Op("spirv.CL.rint")
  @Opcode(53)
  public abstract static class CLRintOp extends Plain {}

  /** The nearest whole number; a tie goes away from zero. */
  @Op("spirv.CL.round")
  @Opcode(55)
  public abstract static class CLRoundOp extends Plain {}

  /** One over the square root. */
  @Op("spirv.CL.rsqrt")
  @Opcode(56)
  public abstract static class CLRsqrtOp extends Plain {}

  /** The sine. */
  @Op("spirv.CL.sin")
  @Opcode(57)
  public abstract static class CLSinOp extends Plain {}

  /** The hyperbolic sine. */
  @Op("spirv.CL.sinh")
  @Opcode(59)
  public abstract static class CLSinhOp extends Plain {}

  /** The square root. */
  @Op("spirv.CL.sqrt")
  @Opcode(61)
  public abstract static class CLSqrtOp extends Plain {}

  /** The tangent. */
  @Op("spirv.CL.tan")
  @Opcode(62)
  public abstract static class CLTanOp extends Plain {}

  /** The hyperbolic tangent. */
  @Op("spirv.CL.tanh")
  @Opcode(63)
  public abstract static class CLTanhOp extends Plain {}

  /** The point at z on the way from x to y. */
  @Op("spirv.CL.mix")
  @Opcode(99)
  @Needs("Kernel")
  public abstract static class CLMixOp extends SameTyped.RealTernary {}

  /** The magnitude. */
  @Op("spirv.CL.s_abs")
  @Opcode(141)
  @Needs("Kernel")
  public abstract static class CLSAbsOp extends SameTyped.IntUnary {}

  /** The greater, signed. */
  @Op("spirv.CL.s_max")
  @Opcode(156)
  public abstract static class CLSMaxOp extends OfInts {}

  /** The greater, unsigned. */
  @Op("spirv.CL.u_max")
  @Opcode(157)
  public abstract static class CLUMaxOp extends OfInts {}

  /** The lesser, signed. */
  @Op("spirv.CL.s_min")
  @Opcode(158)
  public abstract static class CLSMinOp extends OfInts {}

  /** The lesser, unsigned. */
  @Op("spirv.CL.u_min")
  @Opcode(159)
  public abstract static class CLUMinOp extends OfInts {}

  /** Prints as C does. */
  @Format(
      "$format ($arguments^)? attr-dict `:` type($format) (`,` type($arguments)^)? `->` type($result)")
  @Op("spirv.CL.printf")
  @Opcode(184)
  @Needs("Kernel")
  public abstract static class CLPrintfOp extends SpirvOp {
    @Operand(Takes.Pointer.class)
    public abstract Value format();

    @Operand(Takes.Valid.class)
    public abstract OperandRange arguments();

    @Result(Takes.Int.class)
    public abstract Value result();
  }
}
