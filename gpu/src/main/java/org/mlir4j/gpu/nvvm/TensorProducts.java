package org.mlir4j.gpu.nvvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/**
 * Products of matrices on the fifth generation of tensor cores: D = A * B + D, in tensor memory.
 */
public final class TensorProducts {
  private TensorProducts() {}

  /** The family of the elements. */
  @Enumeration(attribute = "nvvm.tcgen05_mma_kind", width = 32)
  public enum ElementKind {
    F16,
    TF32,
    F8F6F4,
    I8
  }

  /** What becomes of the buffer that keeps a factor between products. */
  @Enumeration(attribute = "nvvm.tcgen05_mma_collectorop", width = 32)
  public enum CollectorUse {
    DISCARD,
    LASTUSE,
    FILL,
    USE
  }

  /** One of the buffers for B. */
  @Enumeration(attribute = "nvvm.tcgen05_mma_collectorb", width = 32)
  public enum CollectorBuffer {
    B0,
    B1,
    B2,
    B3
  }

  /** How many elements share a scale. */
  @Enumeration(attribute = "nvvm.tcgen05_mma_block_scale", width = 32)
  public enum ScaleBlock {
    DEFAULT,
    BLOCK16,
    BLOCK32
  }

  /** A product. A is in tensor memory or has a descriptor, as B has. */
  public abstract static class ProductOp extends NvvmOp {
    static final String FIRST =
        "$matrixD `,` $matrixA `,` $matrixB `,` $descriptor `,` $accumulates ";
    static final String TYPES = " attr-dict `:` `(` type(operands) `)`";

    @Property(byDefault = "#nvvm.tcgen05_mma_collectorop<discard>")
    public abstract CollectorUse collectorOp();

    @Operand(Holds.Tensor.class)
    public abstract Value matrixD();

    @Operand
    public abstract Value matrixA();

    @Operand(Is.I64.class)
    public abstract Value matrixB();

    @Operand(Is.I32.class)
    public abstract Value descriptor();

    @Operand(Is.I1.class)
    public abstract Value accumulates();

    final boolean isInTensorMemory() {
      return MemorySpace.TENSOR.holds(matrixA().type());
    }

    @Override
    protected void verifySelf() {
      require(
          isInTensorMemory() || matrixA().type().isSignlessInteger(64),
          "A must be a pointer into tensor memory or an i64");
    }

    @Override
    public boolean runsOn(Chip chip) {
      return chip.isExactly(100, 110);
    }

    final IntrinsicCall product(String suffix) {
      return call(
          mnemonic().replace(".block_scale", "")
              + (isInTensorMemory() ? ".tensor" : ".shared")
              + suffix);
    }
  }

  /** A product that may scale D first, and leave some of its lanes alone. */
  public abstract static class PlainProductOp extends ProductOp implements SizedOperandSegments {
    static final String REST = " (`scale` `=` $scale^)? (`mask` `=` $mask^)?" + TYPES;

    @Property
    public abstract ElementKind kind();

    @Property
    public abstract CtaGroup ctaGroup();

    @Property(name = "aShift")
    public abstract boolean shiftsA();

    final void verifyOptions(@Nullable Value mask) {
      Type lanes = VectorType.get(context().i32(), 4L * ctaGroup().blocks());
      require(mask == null || mask.type() == lanes, "for this group the mask must be a %s", lanes);
      require(!shiftsA() || isInTensorMemory(), "only an A in tensor memory can be shifted");
      require(
          !shiftsA() || collectorOp().compareTo(CollectorUse.FILL) < 0,
          "an A that is shifted cannot fill or use the collector");
    }

    final IntrinsicCall product(@Nullable Value scale, @Nullable Value mask) {
      IntrinsicCall call =
          product(
                  when(scale != null, ".scale_d")
                      + when(mask != null, ".disable_output_lane" + ctaGroup().suffix())
                      + when(shiftsA(), ".ashift"))
              .withCase(kind());
      return (mask == null ? call.withConstant(32, ctaGroup().blocks()) : call)
          .withCase(collectorOp());
    }
  }

  /** A dense product. */
  @Op("nvvm.tcgen05.mma")
  @Format(ProductOp.FIRST + PlainProductOp.REST)
  public abstract static class Tcgen05MMAOp extends PlainProductOp {
    @Operand(Is.I64.class)
    public abstract @Nullable Value scale();

    @Operand
    public abstract @Nullable Value mask();

    @Override
    protected void verifySelf() {
      super.verifySelf();
      verifyOptions(mask());
    }

    @Override
    IntrinsicCall intrinsic() {
      return product(scale(), mask());
    }
  }

  /** A product with a sparse A. */
  @Op("nvvm.tcgen05.mma.sp")
  @Format(ProductOp.FIRST + "`,` $metadata" + PlainProductOp.REST)
  public abstract static class Tcgen05MMASparseOp extends PlainProductOp {
    @Operand(Holds.Tensor.class)
    public abstract Value metadata();

    @Operand(Is.I64.class)
    public abstract @Nullable Value scale();

    @Operand
    public abstract @Nullable Value mask();

    @Override
    protected void verifySelf() {
      super.verifySelf();
      verifyOptions(mask());
    }

    @Override
    IntrinsicCall intrinsic() {
      return product(scale(), mask());
    }
  }

  /** A product whose factors have a scale for each block of elements. */
  public abstract static class ScaledProductOp extends ProductOp {
    @Property
    public abstract ScaleKind kind();

    @Property
    public abstract CtaGroup ctaGroup();

    @Property(byDefault = "#nvvm.tcgen05_mma_block_scale<default>")
    public abstract ScaleBlock blockScale();

    @Override
    protected void verifySelf() {
      super.verifySelf();
      require(
          blockScale() != (kind() == ScaleKind.MXF4NVF4 ? ScaleBlock.DEFAULT : ScaleBlock.BLOCK16),
          "the kind %s does not have the block scale %s",
          word(kind()),
          word(blockScale()));
    }

    @Override
    IntrinsicCall intrinsic() {
      return product(
              "."
                  + word(kind())
                  + ".block_scale"
                  + when(blockScale() != ScaleBlock.DEFAULT, "." + word(blockScale())))
          .withConstant(32, ctaGroup().blocks())
          .withCase(collectorOp());
    }
  }

  /** A dense, scaled product. */
  @Op("nvvm.tcgen05.mma.block_scale")
  @Format(ProductOp.FIRST + "`,` $scaleA `,` $scaleB" + ProductOp.TYPES)
  public abstract static class Tcgen05MMABlockScaleOp extends ScaledProductOp {
    @Operand(Holds.Tensor.class)
    public abstract Value scaleA();

    @Operand(Holds.Tensor.class)
    public abstract Value scaleB();
  }

  /** A scaled product with a sparse A. */
  @Op("nvvm.tcgen05.mma.sp.block_scale")
  @Format(ProductOp.FIRST + "`,` $metadata `,` $scaleA `,` $scaleB" + ProductOp.TYPES)
  public abstract static class Tcgen05MMASparseBlockScaleOp extends ScaledProductOp {
    @Operand(Holds.Tensor.class)
    public abstract Value metadata();

    @Operand(Holds.Tensor.class)
    public abstract Value scaleA();

    @Operand(Holds.Tensor.class)
    public abstract Value scaleB();
  }

  /** A product whose B stays in a buffer, and may have columns masked to zero. */
  public abstract static class StationaryProductOp extends ProductOp {
    @Property
    public abstract ElementKind kind();

    @Property(byDefault = "#nvvm.tcgen05_mma_collectorb<b0>")
    public abstract CollectorBuffer collectorBBuffer();

    final IntrinsicCall masked(@Nullable Value mask) {
      return product(when(mask != null, ".zero_col_mask"))
          .withCase(kind())
          .withCase(collectorBBuffer())
          .withCase(collectorOp());
    }
  }

  /** A dense product with a stationary B. */
  @Op("nvvm.tcgen05.mma.ws")
  @Format(ProductOp.FIRST + "(`,` $mask^)?" + ProductOp.TYPES)
  public abstract static class Tcgen05MMAWsOp extends StationaryProductOp {
    @Operand(Is.I64.class)
    public abstract @Nullable Value mask();

    @Override
    IntrinsicCall intrinsic() {
      return masked(mask());
    }
  }

  /** A product with a sparse A and a stationary B. */
  @Op("nvvm.tcgen05.mma.ws.sp")
  @Format(ProductOp.FIRST + "`,` $metadata (`,` $mask^)?" + ProductOp.TYPES)
  public abstract static class Tcgen05MMAWsSparseOp extends StationaryProductOp {
    @Operand(Holds.Tensor.class)
    public abstract Value metadata();

    @Operand(Is.I64.class)
    public abstract @Nullable Value mask();

    @Override
    IntrinsicCall intrinsic() {
      return masked(mask());
    }
  }
}
