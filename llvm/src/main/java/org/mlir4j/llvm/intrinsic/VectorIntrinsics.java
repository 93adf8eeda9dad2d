package org.mlir4j.llvm.intrinsic;

import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Reductions of vectors, and ways to make and take them apart. */
public final class VectorIntrinsics {
  private VectorIntrinsics() {}

  /** All lanes of integers combined. */
  public abstract static class IntegerReduction extends IntrinsicOp implements Pure {
    @Operand(Takes.IntegerVector.class)
    public abstract Value vector();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }

    @Override
    protected void verifySelf() {
      verifySameElements(vector(), result());
    }
  }

  /** All lanes of floats combined. */
  @Format("`(` operands `)` attr-dict `:` functional-type(operands, results)")
  public abstract static class FloatReduction extends IntrinsicOp implements Pure {
    @Operand(Takes.FloatVector.class)
    public abstract Value vector();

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
      verifySameElements(vector(), result());
    }
  }

  /** All lanes of floats combined in order, from a first value. */
  public abstract static class OrderedReduction extends IntrinsicOp implements Pure {
    @Operand(Takes.ScalarFloat.class)
    public abstract Value start();

    @Operand(Takes.FloatVector.class)
    public abstract Value vector();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Property(byDefault = FastMathFlag.NONE)
    public abstract Set<FastMathFlag> fastmathFlags();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(1);
    }

    @Override
    protected void verifySelf() {
      verifySameElements(vector(), start());
      verifySameElements(vector(), result());
    }
  }

  /** The sum. */
  @Op("llvm.intr.vector.reduce.add")
  public abstract static class ReduceAddOp extends IntegerReduction {}

  /** The product. */
  @Op("llvm.intr.vector.reduce.mul")
  public abstract static class ReduceMulOp extends IntegerReduction {}

  /** Bitwise and. */
  @Op("llvm.intr.vector.reduce.and")
  public abstract static class ReduceAndOp extends IntegerReduction {}

  /** Bitwise or. */
  @Op("llvm.intr.vector.reduce.or")
  public abstract static class ReduceOrOp extends IntegerReduction {}

  /** Bitwise exclusive or. */
  @Op("llvm.intr.vector.reduce.xor")
  public abstract static class ReduceXorOp extends IntegerReduction {}

  /** The signed maximum. */
  @Op("llvm.intr.vector.reduce.smax")
  public abstract static class ReduceSMaxOp extends IntegerReduction {}

  /** The signed minimum. */
  @Op("llvm.intr.vector.reduce.smin")
  public abstract static class ReduceSMinOp extends IntegerReduction {}

  /** The unsigned maximum. */
  @Op("llvm.intr.vector.reduce.umax")
  public abstract static class ReduceUMaxOp extends IntegerReduction {}

  /** The unsigned minimum. */
  @Op("llvm.intr.vector.reduce.umin")
  public abstract static class ReduceUMinOp extends IntegerReduction {}

  /** The maximum, passing over NaNs. */
  @Op("llvm.intr.vector.reduce.fmax")
  public abstract static class ReduceFMaxOp extends FloatReduction {}

  /** The minimum, passing over NaNs. */
  @Op("llvm.intr.vector.reduce.fmin")
  public abstract static class ReduceFMinOp extends FloatReduction {}

  /** The maximum, or NaN if a lane is. */
  @Op("llvm.intr.vector.reduce.fmaximum")
  public abstract static class ReduceFMaximumOp extends FloatReduction {}

  /** The minimum, or NaN if a lane is. */
  @Op("llvm.intr.vector.reduce.fminimum")
  public abstract static class ReduceFMinimumOp extends FloatReduction {}

  /** The sum of floats. */
  @Op("llvm.intr.vector.reduce.fadd")
  public abstract static class ReduceFAddOp extends OrderedReduction {}

  /** The product of floats. */
  @Op("llvm.intr.vector.reduce.fmul")
  public abstract static class ReduceFMulOp extends OrderedReduction {}

  /** The multiple by which the hardware scales vectors. */
  @Op("llvm.intr.vscale")
  public abstract static class VScaleOp extends IntrinsicOp {
    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0);
    }
  }

  /** 0, 1, 2 and so on. */
  @Op("llvm.intr.stepvector")
  @Format("attr-dict `:` type($result)")
  public abstract static class StepVectorOp extends IntrinsicOp implements Pure {
    @Result(Takes.IntegerVector.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0);
    }
  }

  /** Which lanes, counted from a base, are below a bound. */
  @Op("llvm.intr.get.active.lane.mask")
  @Format("$base `,` $bound attr-dict `:` type($base) `,` type($bound) `to` type($result)")
  public abstract static class GetActiveLaneMaskOp extends IntrinsicOp implements Pure {
    @Operand(Is.SignlessInteger.class)
    public abstract Value base();

    @Operand(Is.SignlessInteger.class)
    public abstract Value bound();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(0);
    }
  }

  /** A vector with a run of lanes replaced. */
  @Op("llvm.intr.vector.insert")
  @Format("$part `,` $whole `[` $pos `]` attr-dict `:` type($part) `into` type($result)")
  public abstract static class VectorInsertOp extends IntrinsicOp implements Pure {
    @TypeOf("result")
    @Operand(Takes.Vector.class)
    public abstract Value whole();

    @Operand(Takes.Vector.class)
    public abstract Value part();

    @Property
    public abstract long pos();

    @Result(Takes.Vector.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(1).withImmediates(2, "pos");
    }

    @Override
    protected void verifySelf() {
      verifyPart(this, part().type(), whole().type());
    }
  }

  /** A run of the lanes of a vector. */
  @Op("llvm.intr.vector.extract")
  @Format("$whole `[` $pos `]` attr-dict `:` type($result) `from` type($whole)")
  public abstract static class VectorExtractOp extends IntrinsicOp implements Pure {
    @Operand(Takes.Vector.class)
    public abstract Value whole();

    @Property
    public abstract long pos();

    @Result(Takes.Vector.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(0).withImmediates(1, "pos");
    }

    @Override
    protected void verifySelf() {
      verifyPart(this, result().type(), whole().type());
    }
  }

  /** The lanes of two vectors in turn. */
  @Op("llvm.intr.vector.interleave2")
  public abstract static class Interleave2Op extends IntrinsicOp implements Pure {
    @Operand(Takes.Vector.class)
    public abstract Value even();

    @TypeOf("even")
    @Operand(Takes.Vector.class)
    public abstract Value odd();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0);
    }

    @Override
    protected void verifySelf() {
      VectorType half = (VectorType) even().type();
      if (result().type() != half.withShape(2 * half.size(0))) {
        throw error("its result must be twice as long as %s, not %s", half, result().type());
      }
    }
  }

  /** A struct of the even lanes and the odd lanes. */
  @Op("llvm.intr.vector.deinterleave2")
  public abstract static class Deinterleave2Op extends IntrinsicOp implements Pure {
    @Operand(Takes.Vector.class)
    public abstract Value vector();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }
  }

  private static void verifyPart(Operation op, Type part, Type whole) {
    if (VectorType.isScalable(part) && !VectorType.isScalable(whole)) {
      throw op.error("the scalable %s cannot be part of the fixed %s", part, whole);
    }
    for (Type type : List.of(part, whole)) {
      long lane = type.elementOrSelf() instanceof PointerType ? 0 : type.elementOrSelf().bitWidth();
      if (lane > 0 && ((VectorType) type).size(0) > (1 << 17) / lane) {
        throw op.error("%s has more than 2^17 bits", type);
      }
    }
  }
}
