package org.mlir4j.llvm.intrinsic;

import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Functions of floats, which work lane by lane on vectors. */
public final class FloatIntrinsics {
  private FloatIntrinsics() {}

  /** One operand and a result of its type. */
  @Format("`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class Unary extends IntrinsicOp
      implements Pure, SameOperandsAndResultType {
    @Operand(Takes.Floats.class)
    public abstract Value operand();

    @Result(Takes.Floats.class)
    public abstract Value result();

    @Property(byDefault = FastMathFlag.NONE)
    public abstract Set<FastMathFlag> fastmathFlags();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** Two operands and a result of one type. */
  @Format("`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class Binary extends IntrinsicOp
      implements Pure, SameOperandsAndResultType {
    @Operand(Takes.Floats.class)
    public abstract Value lhs();

    @Operand(Takes.Floats.class)
    public abstract Value rhs();

    @Result(Takes.Floats.class)
    public abstract Value result();

    @Property(byDefault = FastMathFlag.NONE)
    public abstract Set<FastMathFlag> fastmathFlags();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** Three operands and a result of one type. */
  @Format("`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class Ternary extends IntrinsicOp
      implements Pure, SameOperandsAndResultType {
    @Operand(Takes.Floats.class)
    public abstract Value a();

    @Operand(Takes.Floats.class)
    public abstract Value b();

    @Operand(Takes.Floats.class)
    public abstract Value c();

    @Result(Takes.Floats.class)
    public abstract Value result();

    @Property(byDefault = FastMathFlag.NONE)
    public abstract Set<FastMathFlag> fastmathFlags();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  /** A float and an integer exponent. */
  @Format("`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class Scaling extends IntrinsicOp implements Pure {
    @Operand(Takes.Floats.class)
    public abstract Value operand();

    @Operand(Is.SignlessInteger.class)
    public abstract Value exponent();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Property(byDefault = FastMathFlag.NONE)
    public abstract Set<FastMathFlag> fastmathFlags();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0, 1);
    }
  }

  /** A float rounded to an integer. */
  @Format("`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class ToInteger extends IntrinsicOp implements Pure {
    @Operand(Takes.Floats.class)
    public abstract Value operand();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(0);
    }
  }

  /** E to a power. */
  @Op("llvm.intr.exp")
  public abstract static class ExpOp extends Unary {}

  /** 2 to a power. */
  @Op("llvm.intr.exp2")
  public abstract static class Exp2Op extends Unary {}

  /** 10 to a power. */
  @Op("llvm.intr.exp10")
  public abstract static class Exp10Op extends Unary {}

  /** The natural logarithm. */
  @Op("llvm.intr.log")
  public abstract static class LogOp extends Unary {}

  /** The logarithm to base 2. */
  @Op("llvm.intr.log2")
  public abstract static class Log2Op extends Unary {}

  /** The logarithm to base 10. */
  @Op("llvm.intr.log10")
  public abstract static class Log10Op extends Unary {}

  /** The magnitude. */
  @Op("llvm.intr.fabs")
  public abstract static class FAbsOp extends Unary {}

  /** Rounds up. */
  @Op("llvm.intr.ceil")
  public abstract static class FCeilOp extends Unary {}

  /** Rounds down. */
  @Op("llvm.intr.floor")
  public abstract static class FFloorOp extends Unary {}

  /** Rounds towards zero. */
  @Op("llvm.intr.trunc")
  public abstract static class FTruncOp extends Unary {}

  /** Rounds half away from zero. */
  @Op("llvm.intr.round")
  public abstract static class RoundOp extends Unary {}

  /** Rounds half to even. */
  @Op("llvm.intr.roundeven")
  public abstract static class RoundEvenOp extends Unary {}

  /** Rounds in the current mode. */
  @Op("llvm.intr.rint")
  public abstract static class RintOp extends Unary {}

  /** Rounds in the current mode, and raises no exception. */
  @Op("llvm.intr.nearbyint")
  public abstract static class NearbyintOp extends Unary {}

  /** The square root. */
  @Op("llvm.intr.sqrt")
  public abstract static class SqrtOp extends Unary {}

  /** The sine. */
  @Op("llvm.intr.sin")
  public abstract static class SinOp extends Unary {}

  /** The cosine. */
  @Op("llvm.intr.cos")
  public abstract static class CosOp extends Unary {}

  /** The tangent. */
  @Op("llvm.intr.tan")
  public abstract static class TanOp extends Unary {}

  /** The inverse sine. */
  @Op("llvm.intr.asin")
  public abstract static class ASinOp extends Unary {}

  /** The inverse cosine. */
  @Op("llvm.intr.acos")
  public abstract static class ACosOp extends Unary {}

  /** The inverse tangent. */
  @Op("llvm.intr.atan")
  public abstract static class ATanOp extends Unary {}

  /** The hyperbolic sine. */
  @Op("llvm.intr.sinh")
  public abstract static class SinhOp extends Unary {}

  /** The hyperbolic cosine. */
  @Op("llvm.intr.cosh")
  public abstract static class CoshOp extends Unary {}

  /** The hyperbolic tangent. */
  @Op("llvm.intr.tanh")
  public abstract static class TanhOp extends Unary {}

  /** The first's magnitude with the second's sign. */
  @Op("llvm.intr.copysign")
  public abstract static class CopySignOp extends Binary {}

  /** The first to the power of the second. */
  @Op("llvm.intr.pow")
  public abstract static class PowOp extends Binary {}

  /** The angle of the point whose y and x are given. */
  @Op("llvm.intr.atan2")
  public abstract static class ATan2Op extends Binary {}

  /** The greater, passing over a NaN. */
  @Op("llvm.intr.maxnum")
  public abstract static class MaxNumOp extends Binary {}

  /** The lesser, passing over a NaN. */
  @Op("llvm.intr.minnum")
  public abstract static class MinNumOp extends Binary {}

  /** The greater, or NaN if either is. */
  @Op("llvm.intr.maximum")
  public abstract static class MaximumOp extends Binary {}

  /** The lesser, or NaN if either is. */
  @Op("llvm.intr.minimum")
  public abstract static class MinimumOp extends Binary {}

  /** The sum of a product and a third value, rounded once. */
  @Op("llvm.intr.fma")
  public abstract static class FMAOp extends Ternary {}

  /** The sum of a product and a third value, rounded once or twice. */
  @Op("llvm.intr.fmuladd")
  public abstract static class FMulAddOp extends Ternary {}

  /** A float to an integer power. */
  @Op("llvm.intr.powi")
  public abstract static class PowIOp extends Scaling {}

  /** A float times a power of two. */
  @Op("llvm.intr.ldexp")
  public abstract static class LoadExpOp extends Scaling {}

  /** Rounds half away from zero, as C's long. */
  @Op("llvm.intr.lround")
  public abstract static class LroundOp extends ToInteger {}

  /** Rounds half away from zero, as C's long long. */
  @Op("llvm.intr.llround")
  public abstract static class LlroundOp extends ToInteger {}

  /** Rounds in the current mode, as C's long. */
  @Op("llvm.intr.lrint")
  public abstract static class LrintOp extends ToInteger {}

  /** Rounds in the current mode, as C's long long. */
  @Op("llvm.intr.llrint")
  public abstract static class LlrintOp extends ToInteger {}

  /** A struct of the fraction and the binary exponent. */
  @Op("llvm.intr.frexp")
  @Format("`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class FractionExpOp extends IntrinsicOp implements Pure {
    @Operand(Takes.Floats.class)
    public abstract Value operand();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Property(byDefault = FastMathFlag.NONE)
    public abstract Set<FastMathFlag> fastmathFlags();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0, 1);
    }
  }

  /** A struct of the sine and the cosine. */
  @Op("llvm.intr.sincos")
  @Format("`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class SincosOp extends IntrinsicOp implements Pure {
    @Operand(Takes.Floats.class)
    public abstract Value operand();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Property(byDefault = FastMathFlag.NONE)
    public abstract Set<FastMathFlag> fastmathFlags();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }

    @Override
    protected void verifySelf() {
      if (!(result().type() instanceof StructType pair
          && pair.fields().equals(List.of(operand().type(), operand().type())))) {
        throw error("its result must be a struct of two %s", operand().type());
      }
    }
  }

  /** Whether a float is in one of the classes whose bits are set. */
  @Op("llvm.intr.is.fpclass")
  public abstract static class IsFPClassOp extends IntrinsicOp implements Pure {
    @Operand(Takes.Floats.class)
    public abstract Value operand();

    @Property
    public abstract int bit();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0).withImmediates(1, "bit");
    }
  }
}
