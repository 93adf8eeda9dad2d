package org.mlir4j.gpu.nvvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.nvvm.ConversionOp.RoundingMode;
import org.mlir4j.gpu.nvvm.ConversionOp.Saturation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Rounds floats to narrower formats. With {@code relu}, negative results are zero. */
public final class Narrowings {
  private static final String PAIR = "vector<2xi8>";

  private Narrowings() {}

  /** A conversion that says how it rounds and saturates. */
  public abstract static class RoundingOp extends ConversionOp {
    @Property(byDefault = UNROUNDED)
    public abstract RoundingMode rnd();

    @Property(byDefault = UNSATURATED)
    public abstract Saturation sat();
  }

  /** Rounds an f32 to tf32, whose bits are the result. */
  @Op("nvvm.convert.float.to.tf32")
  @Format("$source attr-dict")
  public abstract static class ConvertFloatToTF32Op extends RoundingOp {
    @Operand(Holds.F32.class)
    public abstract Value source();

    @Property(value = As.Bool.class, byDefault = "false")
    public abstract boolean relu();

    @Result(Is.I32.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      verifyRounding(rnd(), RoundingMode.RN, RoundingMode.RZ, RoundingMode.RNA);
      require(!relu() || rnd() != RoundingMode.RNA, "the rounding mode rna has no relu");
    }

    @Override
    IntrinsicCall intrinsic() {
      return call("f2tf32" + modifiers(rnd(), relu(), sat()));
    }
  }

  /** Rounds two f32s to the nearest numbers of fewer than eight bits. */
  @Format("$a `,` $b attr-dict `:` type($result) `(` $dstTy `)`")
  public abstract static class TinyPairOp extends ConversionOp {
    @Operand(Holds.F32.class)
    public abstract Value a();

    @Operand(Holds.F32.class)
    public abstract Value b();

    @Property(value = As.Bool.class, byDefault = "false")
    public abstract boolean relu();

    @Property
    public abstract Type dstTy();

    @Result
    public abstract Value result();

    @Override
    protected void verifySelf() {
      verifyFormat(dstTy());
      verifyType(
          result(), dstTy().bitWidth() == 4 ? new String[] {"i8"} : new String[] {"i16", PAIR});
    }

    @Override
    IntrinsicCall intrinsic() {
      return packing(
          "ff.to."
              + format(dstTy())
              + "x2"
              + modifiers(RoundingMode.RN, relu(), Saturation.SATFINITE));
    }
  }

  /** To four bits each. */
  @Op("nvvm.convert.f32x2.to.f4x2")
  public abstract static class ConvertF32x2ToF4x2Op extends TinyPairOp {}

  /** To six bits each. */
  @Op("nvvm.convert.f32x2.to.f6x2")
  public abstract static class ConvertF32x2ToF6x2Op extends TinyPairOp {}

  /** Rounds two f32s to eight bits each. */
  @Op("nvvm.convert.f32x2.to.f8x2")
  @Format("$a `,` $b attr-dict `:` type($result) `(` $dstTy `)`")
  public abstract static class ConvertF32x2ToF8x2Op extends RoundingOp {
    @Operand(Holds.F32.class)
    public abstract Value a();

    @Operand(Holds.F32.class)
    public abstract Value b();

    @Property(value = As.Bool.class, byDefault = "false")
    public abstract boolean relu();

    @Property
    public abstract Type dstTy();

    @Result
    public abstract Value result();

    private boolean isScale() {
      return format(dstTy()).equals(SCALE);
    }

    @Override
    protected void verifySelf() {
      verifyType(result(), "i16", PAIR);
      if (isScale()) {
        verifyRounding(rnd(), RoundingMode.RZ, RoundingMode.RP);
        require(!relu(), "%s has no sign, and so no relu", dstTy());
      } else {
        verifyFormat(dstTy());
        verifyRounding(rnd(), RoundingMode.RN);
        require(sat() == Saturation.SATFINITE, "a conversion to %s must saturate", dstTy());
      }
    }

    @Override
    IntrinsicCall intrinsic() {
      return packing(
          "ff.to."
              + format(dstTy())
              + "x2"
              + modifiers(rnd(), relu(), isScale() ? sat() : Saturation.NONE));
    }
  }

  /** Rounds two f16s to eight bits each. */
  @Op("nvvm.convert.f16x2.to.f8x2")
  @Format("$source attr-dict `:` type($source) `->` type($result) `(` $dstTy `)`")
  public abstract static class ConvertF16x2ToF8x2Op extends ConversionOp {
    @Operand
    public abstract Value source();

    @Property(value = As.Bool.class, byDefault = "false")
    public abstract boolean relu();

    @Property
    public abstract Type dstTy();

    @Result
    public abstract Value result();

    @Override
    protected void verifySelf() {
      verifyType(source(), "vector<2xf16>");
      verifyType(result(), "i16", PAIR);
      verifyFormat(dstTy());
    }

    @Override
    IntrinsicCall intrinsic() {
      return packing(
          "f16x2.to."
              + format(dstTy())
              + "x2"
              + modifiers(RoundingMode.RN, relu(), Saturation.NONE));
    }
  }

  /** Rounds two bf16s to powers of two. */
  @Op("nvvm.convert.bf16x2.to.f8x2")
  @Format("$source attr-dict `:` type($source) `->` type($result) `(` $dstTy `)`")
  public abstract static class ConvertBF16x2ToF8x2Op extends RoundingOp {
    @Operand
    public abstract Value source();

    @Property
    public abstract Type dstTy();

    @Result
    public abstract Value result();

    @Override
    protected void verifySelf() {
      verifyType(source(), "vector<2xbf16>");
      verifyType(result(), "i16", PAIR);
      require(format(dstTy()).equals(SCALE), "it converts only to f8E8M0FNU");
      verifyRounding(rnd(), RoundingMode.RZ, RoundingMode.RP);
    }

    @Override
    IntrinsicCall intrinsic() {
      return packing("bf16x2.to.ue8m0x2" + modifiers(rnd(), false, sat()));
    }
  }

  /** Rounds two f32s to halves. */
  @Format("$high `,` $low (`,` $randomBits^)? attr-dict `:` type($result)")
  public abstract static class HalfPairOp extends RoundingOp implements Pure {
    @Operand(Holds.F32.class)
    public abstract Value high();

    @Operand(Holds.F32.class)
    public abstract Value low();

    @Operand(Is.I32.class)
    public abstract @Nullable Value randomBits();

    @Property(value = As.Bool.class, byDefault = "false")
    public abstract boolean relu();

    @Result
    public abstract Value result();

    private String half() {
      return mnemonic().endsWith("bf16x2") ? "bf16" : "f16";
    }

    @Override
    protected void verifySelf() {
      verifyType(result(), "vector<2x" + half() + ">");
      verifyRounding(rnd(), RoundingMode.RN, RoundingMode.RZ, RoundingMode.RS);
      require(
          (rnd() == RoundingMode.RS) == (randomBits() != null),
          "the rounding mode rs needs random bits, and the others take none");
    }

    @Override
    IntrinsicCall intrinsic() {
      return call("ff2" + half() + "x2" + modifiers(rnd(), relu(), sat()));
    }
  }

  /** To f16. */
  @Op("nvvm.convert.f32x2.to.f16x2")
  public abstract static class ConvertF32x2ToF16x2Op extends HalfPairOp {}

  /** To bf16. */
  @Op("nvvm.convert.f32x2.to.bf16x2")
  public abstract static class ConvertF32x2ToBF16x2Op extends HalfPairOp {}

  /** Rounds four f32s up or down by chance. */
  @Format("$source `,` $randomBits attr-dict `:` type($source) `->` type($result) `(` $dstTy `)`")
  public abstract static class StochasticOp extends ConversionOp implements Pure {
    @Operand
    public abstract Value source();

    @Operand(Is.I32.class)
    public abstract Value randomBits();

    @Property(value = As.Bool.class, byDefault = "false")
    public abstract boolean relu();

    @Property
    public abstract Type dstTy();

    @Result
    public abstract Value result();

    @Override
    protected void verifySelf() {
      verifyType(source(), "vector<4xf32>");
      verifyFormat(dstTy());
      verifyType(result(), dstTy().bitWidth() == 4 ? "i16" : "vector<4xi8>");
    }

    @Override
    public boolean runsOn(Chip chip) {
      return chip.isExactly(100, 103);
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(
          "f32x4.to."
              + format(dstTy())
              + "x4"
              + modifiers(RoundingMode.RS, relu(), Saturation.SATFINITE));
    }
  }

  /** To eight bits each. */
  @Op("nvvm.convert.f32x4.to.f8x4")
  public abstract static class ConvertF32x4ToF8x4Op extends StochasticOp {}

  /** To six bits each. */
  @Op("nvvm.convert.f32x4.to.f6x4")
  public abstract static class ConvertF32x4ToF6x4Op extends StochasticOp {}

  /** To four bits each. */
  @Op("nvvm.convert.f32x4.to.f4x4")
  public abstract static class ConvertF32x4ToF4x4Op extends StochasticOp {}
}
