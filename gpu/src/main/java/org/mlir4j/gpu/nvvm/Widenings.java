package org.mlir4j.gpu.nvvm;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Extends a pair of narrow floats to halves. */
public final class Widenings {
  private Widenings() {}

  /** A conversion of the bits of two numbers of a format. */
  @Format("$source attr-dict `:` type($source) `(` $srcType `)` `->` type($result)")
  public abstract static class WideningOp extends ConversionOp {
    @Operand
    public abstract Value source();

    @Property
    public abstract Type srcType();

    @Result
    public abstract Value result();

    final IntrinsicCall unpacking(String suffix) {
      return callOf(format(srcType()) + "x2.to." + suffix)
          .withCast(
              source().type() instanceof VectorType ? "bitcast" : "zext",
              source(),
              context().integer(16));
    }
  }

  /** A conversion to f16. With {@code relu}, negative results are zero. */
  public abstract static class ToHalvesOp extends WideningOp {
    @Property(value = As.Bool.class, byDefault = "false")
    public abstract boolean relu();

    @Override
    protected void verifySelf() {
      verifyFormat(srcType());
      verifyType(source(), srcType().bitWidth() == 4 ? "i8" : "vector<2xi8>");
      verifyType(result(), "vector<2xf16>");
    }

    @Override
    IntrinsicCall intrinsic() {
      return unpacking("f16x2.rn" + when(relu(), ".relu"));
    }
  }

  /** From eight bits each. */
  @Op("nvvm.convert.f8x2.to.f16x2")
  public abstract static class ConvertF8x2ToF16x2Op extends ToHalvesOp {}

  /** From six bits each. */
  @Op("nvvm.convert.f6x2.to.f16x2")
  public abstract static class ConvertF6x2ToF16x2Op extends ToHalvesOp {}

  /** From four bits each. */
  @Op("nvvm.convert.f4x2.to.f16x2")
  public abstract static class ConvertF4x2ToF16x2Op extends ToHalvesOp {}

  /** From powers of two, to bf16. */
  @Op("nvvm.convert.f8x2.to.bf16x2")
  public abstract static class ConvertF8x2ToBF16x2Op extends WideningOp {
    @Override
    protected void verifySelf() {
      require(format(srcType()).equals(SCALE), "it converts only from f8E8M0FNU");
      verifyType(source(), "vector<2xi8>");
      verifyType(result(), "vector<2xbf16>");
    }

    @Override
    IntrinsicCall intrinsic() {
      return unpacking("bf16x2");
    }
  }
}
