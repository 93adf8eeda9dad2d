package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Ops on those lanes of vectors whose mask is set and whose position is below a length. */
public final class PredicatedIntrinsics {
  private PredicatedIntrinsics() {}

  /** Two vectors of integers. */
  public abstract static class IntegerBinary extends IntrinsicOp implements Pure {
    @Operand(Takes.IntegerVector.class)
    public abstract Value lhs();

    @Operand(Takes.IntegerVector.class)
    public abstract Value rhs();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0);
    }
  }

  /** A first value combined with lanes of integers. */
  public abstract static class IntegerReduction extends IntrinsicOp implements Pure {
    @Operand(Is.SignlessInteger.class)
    public abstract Value start();

    @Operand(Takes.IntegerVector.class)
    public abstract Value vector();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(1);
    }
  }

  /** A conversion of integers. */
  public abstract static class IntegerCast extends IntrinsicOp implements Pure {
    @Operand(Takes.IntegerVector.class)
    public abstract Value operand();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(0);
    }
  }

  /** Two vectors of floats. */
  public abstract static class FloatBinary extends IntrinsicOp implements Pure {
    @Operand(Takes.FloatVector.class)
    public abstract Value lhs();

    @Operand(Takes.FloatVector.class)
    public abstract Value rhs();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0);
    }
  }

  /** A first value combined with lanes of floats. */
  public abstract static class FloatReduction extends IntrinsicOp implements Pure {
    @Operand(Takes.ScalarFloat.class)
    public abstract Value start();

    @Operand(Takes.FloatVector.class)
    public abstract Value vector();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(1);
    }
  }

  /** A conversion of floats. */
  public abstract static class FloatCast extends IntrinsicOp implements Pure {
    @Operand(Takes.FloatVector.class)
    public abstract Value operand();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(0);
    }
  }

  /** Three vectors of floats. */
  public abstract static class Ternary extends IntrinsicOp implements Pure {
    @Operand(Takes.FloatVector.class)
    public abstract Value a();

    @Operand(Takes.FloatVector.class)
    public abstract Value b();

    @Operand(Takes.FloatVector.class)
    public abstract Value c();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0);
    }
  }

  /** Lanes from one vector or another. */
  public abstract static class Choice extends IntrinsicOp implements Pure {
    @Operand(Takes.BoolVector.class)
    public abstract Value condition();

    @Operand(Takes.Vector.class)
    public abstract Value trueValue();

    @Operand(Takes.Vector.class)
    public abstract Value falseValue();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(1);
    }
  }

  /** The sum. */
  @Op("llvm.intr.vp.add")
  public abstract static class VPAddOp extends IntegerBinary {}

  /** The product. */
  @Op("llvm.intr.vp.mul")
  public abstract static class VPMulOp extends IntegerBinary {}

  /** Bitwise and. */
  @Op("llvm.intr.vp.and")
  public abstract static class VPAndOp extends IntegerBinary {}

  /** Bitwise or. */
  @Op("llvm.intr.vp.or")
  public abstract static class VPOrOp extends IntegerBinary {}

  /** Bitwise exclusive or. */
  @Op("llvm.intr.vp.xor")
  public abstract static class VPXorOp extends IntegerBinary {}

  /** The signed maximum. */
  @Op("llvm.intr.vp.smax")
  public abstract static class VPSMaxOp extends IntegerBinary {}

  /** The signed minimum. */
  @Op("llvm.intr.vp.smin")
  public abstract static class VPSMinOp extends IntegerBinary {}

  /** The unsigned maximum. */
  @Op("llvm.intr.vp.umax")
  public abstract static class VPUMaxOp extends IntegerBinary {}

  /** The unsigned minimum. */
  @Op("llvm.intr.vp.umin")
  public abstract static class VPUMinOp extends IntegerBinary {}

  /** The difference. */
  @Op("llvm.intr.vp.sub")
  public abstract static class VPSubOp extends IntegerBinary {}

  /** The signed quotient. */
  @Op("llvm.intr.vp.sdiv")
  public abstract static class VPSDivOp extends IntegerBinary {}

  /** The unsigned quotient. */
  @Op("llvm.intr.vp.udiv")
  public abstract static class VPUDivOp extends IntegerBinary {}

  /** The signed remainder. */
  @Op("llvm.intr.vp.srem")
  public abstract static class VPSRemOp extends IntegerBinary {}

  /** The unsigned remainder. */
  @Op("llvm.intr.vp.urem")
  public abstract static class VPURemOp extends IntegerBinary {}

  /** A shift to the left. */
  @Op("llvm.intr.vp.shl")
  public abstract static class VPShlOp extends IntegerBinary {}

  /** A shift to the right that fills with zeros. */
  @Op("llvm.intr.vp.lshr")
  public abstract static class VPLShrOp extends IntegerBinary {}

  /** A shift to the right that keeps the sign. */
  @Op("llvm.intr.vp.ashr")
  public abstract static class VPAShrOp extends IntegerBinary {}

  /** The sum of floats. */
  @Op("llvm.intr.vp.fadd")
  public abstract static class VPFAddOp extends FloatBinary {}

  /** The product of floats. */
  @Op("llvm.intr.vp.fmul")
  public abstract static class VPFMulOp extends FloatBinary {}

  /** The difference of floats. */
  @Op("llvm.intr.vp.fsub")
  public abstract static class VPFSubOp extends FloatBinary {}

  /** The quotient of floats. */
  @Op("llvm.intr.vp.fdiv")
  public abstract static class VPFDivOp extends FloatBinary {}

  /** The remainder of floats. */
  @Op("llvm.intr.vp.frem")
  public abstract static class VPFRemOp extends FloatBinary {}

  /** A product and a sum, rounded once. */
  @Op("llvm.intr.vp.fma")
  public abstract static class VPFmaOp extends Ternary {}

  /** A product and a sum, rounded once or twice. */
  @Op("llvm.intr.vp.fmuladd")
  public abstract static class VPFMulAddOp extends Ternary {}

  /** The sum. */
  @Op("llvm.intr.vp.reduce.add")
  public abstract static class VPReduceAddOp extends IntegerReduction {}

  /** The product. */
  @Op("llvm.intr.vp.reduce.mul")
  public abstract static class VPReduceMulOp extends IntegerReduction {}

  /** Bitwise and. */
  @Op("llvm.intr.vp.reduce.and")
  public abstract static class VPReduceAndOp extends IntegerReduction {}

  /** Bitwise or. */
  @Op("llvm.intr.vp.reduce.or")
  public abstract static class VPReduceOrOp extends IntegerReduction {}

  /** Bitwise exclusive or. */
  @Op("llvm.intr.vp.reduce.xor")
  public abstract static class VPReduceXorOp extends IntegerReduction {}

  /** The signed maximum. */
  @Op("llvm.intr.vp.reduce.smax")
  public abstract static class VPReduceSMaxOp extends IntegerReduction {}

  /** The signed minimum. */
  @Op("llvm.intr.vp.reduce.smin")
  public abstract static class VPReduceSMinOp extends IntegerReduction {}

  /** The unsigned maximum. */
  @Op("llvm.intr.vp.reduce.umax")
  public abstract static class VPReduceUMaxOp extends IntegerReduction {}

  /** The unsigned minimum. */
  @Op("llvm.intr.vp.reduce.umin")
  public abstract static class VPReduceUMinOp extends IntegerReduction {}

  /** The sum of floats. */
  @Op("llvm.intr.vp.reduce.fadd")
  public abstract static class VPReduceFAddOp extends FloatReduction {}

  /** The product of floats. */
  @Op("llvm.intr.vp.reduce.fmul")
  public abstract static class VPReduceFMulOp extends FloatReduction {}

  /** The maximum, passing over NaNs. */
  @Op("llvm.intr.vp.reduce.fmax")
  public abstract static class VPReduceFMaxOp extends FloatReduction {}

  /** The minimum, passing over NaNs. */
  @Op("llvm.intr.vp.reduce.fmin")
  public abstract static class VPReduceFMinOp extends FloatReduction {}

  /** Lanes past the length are poison. */
  @Op("llvm.intr.vp.select")
  public abstract static class VPSelectOp extends Choice {}

  /** Lanes past the length come from the second vector. */
  @Op("llvm.intr.vp.merge")
  public abstract static class VPMergeOp extends Choice {}

  /** The low bits. */
  @Op("llvm.intr.vp.trunc")
  public abstract static class VPTruncOp extends IntegerCast {}

  /** Unsigned integers in more bits. */
  @Op("llvm.intr.vp.zext")
  public abstract static class VPZExtOp extends IntegerCast {}

  /** Signed integers in more bits. */
  @Op("llvm.intr.vp.sext")
  public abstract static class VPSExtOp extends IntegerCast {}

  /** Unsigned integers as floats. */
  @Op("llvm.intr.vp.uitofp")
  public abstract static class VPUIToFPOp extends IntegerCast {}

  /** Signed integers as floats. */
  @Op("llvm.intr.vp.sitofp")
  public abstract static class VPSIToFPOp extends IntegerCast {}

  /** Integers as addresses. */
  @Op("llvm.intr.vp.inttoptr")
  public abstract static class VPIntToPtrOp extends IntegerCast {}

  /** A narrower format. */
  @Op("llvm.intr.vp.fptrunc")
  public abstract static class VPFPTruncOp extends FloatCast {}

  /** A wider format. */
  @Op("llvm.intr.vp.fpext")
  public abstract static class VPFPExtOp extends FloatCast {}

  /** Floats as unsigned integers. */
  @Op("llvm.intr.vp.fptoui")
  public abstract static class VPFPToUIOp extends FloatCast {}

  /** Floats as signed integers. */
  @Op("llvm.intr.vp.fptosi")
  public abstract static class VPFPToSIOp extends FloatCast {}

  /** Floats with their signs flipped. */
  @Op("llvm.intr.vp.fneg")
  public abstract static class VPFNegOp extends IntrinsicOp implements Pure {
    @Operand(Takes.FloatVector.class)
    public abstract Value operand();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0);
    }
  }

  /** Addresses as integers. */
  @Op("llvm.intr.vp.ptrtoint")
  public abstract static class VPPtrToIntOp extends IntrinsicOp implements Pure {
    @Operand(Takes.PointerVector.class)
    public abstract Value operand();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(0);
    }
  }

  /** Reads lanes that lie side by side. */
  @Op("llvm.intr.vp.load")
  public abstract static class VPLoadOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value address();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(0);
    }
  }

  /** Writes lanes side by side. */
  @Op("llvm.intr.vp.store")
  public abstract static class VPStoreOp extends IntrinsicOp {
    @Operand(Takes.Vector.class)
    public abstract Value value();

    @Operand(PointerType.class)
    public abstract Value address();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0, 1);
    }
  }

  /** Reads lanes that are a stride apart. */
  @Op("llvm.intr.experimental.vp.strided.load")
  public abstract static class VPStridedLoadOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value address();

    @Operand(Is.SignlessInteger.class)
    public abstract Value stride();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(0, 1);
    }
  }

  /** Writes lanes a stride apart. */
  @Op("llvm.intr.experimental.vp.strided.store")
  public abstract static class VPStridedStoreOp extends IntrinsicOp {
    @Operand(Takes.Vector.class)
    public abstract Value value();

    @Operand(PointerType.class)
    public abstract Value address();

    @Operand(Is.SignlessInteger.class)
    public abstract Value stride();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Is.I32.class)
    public abstract Value length();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0, 1, 2);
    }
  }
}
