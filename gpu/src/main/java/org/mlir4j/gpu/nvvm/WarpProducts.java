package org.mlir4j.gpu.nvvm;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** The kinds of {@link WarpProductOp}. */
public final class WarpProducts {
  private WarpProducts() {}

  /** How single bits are multiplied and summed. */
  @Enumeration(attribute = "nvvm.mma_b1op", width = 32)
  public enum BitProduct {
    NONE,
    XOR_POPC,
    AND_POPC
  }

  /** Says that floats of 4, 6 and 8 bits may be mixed. */
  @Enumeration(attribute = "nvvm.mma_kind", width = 32)
  public enum Mixture {
    F8F6F4
  }

  /** How many scales a row of A has. */
  @Enumeration(attribute = "nvvm.scale_vec_size", width = 32)
  public enum ScaleCount {
    X1,
    X2,
    X4
  }

  /** The format of the scales. */
  @Enumeration(attribute = "nvvm.block_scale_format", width = 32)
  public enum ScaleFormat {
    UE8M0,
    UE4M3
  }

  /** A product whose factors are not scaled. */
  public abstract static class UnscaledOp extends WarpProductOp {
    @Property
    public abstract @Nullable MmaOverflow intOverflowBehavior();

    @Override
    protected void verifySelf() {
      super.verifySelf();
      require(
          !typeOfA().isInteger() || intOverflowBehavior() != null,
          "a product of integers needs 'intOverflowBehavior'");
    }

    final String saturation() {
      return when(intOverflowBehavior() == MmaOverflow.SATFINITE, ".satfinite");
    }

    /** The bits of a row of A. */
    final long depth() {
      return (long) shape().k() * typeOfA().bits;
    }
  }

  /** A dense product. */
  @Op("nvvm.mma.sync")
  public abstract static class MmaOp extends UnscaledOp {
    @Property
    public abstract @Nullable BitProduct b1Op();

    @Property
    public abstract MmaLayout layoutA();

    @Property
    public abstract MmaLayout layoutB();

    /**
     * Whether it is the oldest form, in which each quarter of the warp has a product of its own.
     */
    private boolean isByQuarters() {
      return typeOfA() == MmaType.F16 && shape().m() == 8;
    }

    @Override
    protected void verifySelf() {
      super.verifySelf();
      MmaType type = typeOfA();
      MmaShapeAttr shape = shape();
      boolean isSmall =
          (type == MmaType.F16 || type == MmaType.F64)
              ? shape.k() == 4
              : (type.isInteger() || type == MmaType.B1) && depth() == 128;
      boolean isLarge =
          type != MmaType.F64
              && type != MmaType.F32
              && type != MmaType.S32
              && !type.isTiny()
              && (depth() == 128 || depth() == 256);
      requireShape(shape.n() == 8 && (shape.m() == 8 ? isSmall : shape.m() == 16 && isLarge));
      int copies = isByQuarters() ? 4 : 1;
      verifyRegisters(
          copies * shape.m() * shape.k(),
          copies * shape.k() * shape.n(),
          copies * shape.m() * shape.n());
      require(
          isByQuarters() || sumType(c().getFirst().type()) == sumType(result().type()),
          "C and the result must have one type of element");
      require(type != MmaType.B1 || b1Op() != null, "a product of bits needs 'b1Op'");
      require(
          isByQuarters() || (layoutA() == MmaLayout.ROW && layoutB() == MmaLayout.COL),
          "for this shape A must be laid out by rows and B by columns");
    }

    private String bitProduct() {
      BitProduct product = b1Op();
      return product == null || product == BitProduct.NONE
          ? ""
          : "." + word(product).replace('_', '.');
    }

    private String form() {
      return "."
          + shape().geometry()
          + "."
          + word(layoutA())
          + "."
          + word(layoutB())
          + saturation();
    }

    @Override
    IntrinsicCall intrinsic() {
      return call("mma" + bitProduct() + form() + signature());
    }

    @Override
    public String ptx() {
      String types =
          Stream.of(sumType(result().type()), typeOfA(), typeOfB(), sumType(c().getFirst().type()))
              .map(type -> "." + word(type))
              .collect(Collectors.joining());
      return "mma.sync.aligned"
          + form()
          + types
          + bitProduct()
          + " "
          + lists(
              0, ((StructType) result().type()).fields().size(), a().size(), b().size(), c().size())
          + ";";
    }

    @Override
    public int oldestChip() {
      return isByQuarters() ? 70 : 80;
    }
  }

  /** A product in which half of the elements of A are zero, and left out. */
  @Op("nvvm.mma.sp.sync")
  public abstract static class MmaSpOp extends UnscaledOp {
    @Property
    public abstract boolean orderedMetadata();

    @Property
    public abstract @Nullable Mixture kind();

    @Operand(Is.I32.class)
    public abstract Value metadata();

    @Operand(Is.I32.class)
    public abstract Value selector();

    /** Programs for upstream give tiny floats half of the registers that the instruction has. */
    private boolean isAbridged() {
      return typeOfA().isTiny() && a().size() == 2;
    }

    @Override
    protected void verifySelf() {
      super.verifySelf();
      MmaType type = typeOfA();
      MmaShapeAttr shape = shape();
      requireShape(
          shape.m() == 16
              && shape.n() == 8
              && !Set.of(MmaType.F32, MmaType.F64, MmaType.S32, MmaType.B1).contains(type)
              && (depth() == 512 || (depth() == 256 && !type.isTiny())));
      int elements = shape.k() * shape.n() / (isAbridged() ? 2 : 1);
      verifyRegisters(elements, elements, shape.m() * shape.n());
    }

    @Override
    IntrinsicCall intrinsic() {
      require(!isAbridged(), "LLVM needs four registers for each of A and B");
      return call(
          "mma.sp"
              + when(orderedMetadata(), ".ordered.metadata")
              + "."
              + shape().geometry()
              + ".row.col"
              + when(kind() != null, ".kind.f8f6f4")
              + saturation()
              + signature());
    }

    @Override
    public boolean needsInlineAssembly() {
      return false;
    }
  }

  /** A product of tiny floats that have a scale for each block of them. */
  public abstract static class ScaledOp extends WarpProductOp {
    @Property
    public abstract ScaleCount scaleVecSize();

    @Property
    public abstract ScaleFormat blockScaleFormat();

    @Property
    public abstract ScaleKind kind();

    private boolean isSparse() {
      return mnemonic().contains(".sp.");
    }

    @Override
    protected void verifySelf() {
      super.verifySelf();
      boolean isMixed = kind() == ScaleKind.MXF8F6F4;
      require(
          isMixed ? typeOfA().isTiny() : typeOfA() == MmaType.E2M1 && typeOfB() == MmaType.E2M1,
          "the kind %s has no product of %s and %s",
          word(kind()),
          word(typeOfA()),
          word(typeOfB()));
      requireShape(
          shape().m() == 16
              && shape().n() == 8
              && shape().k() == (isMixed ? 32 : 64) * (isSparse() ? 2 : 1));
      require(
          blockScaleFormat() == ScaleFormat.UE4M3
              ? kind() == ScaleKind.MXF4NVF4 && scaleVecSize() == ScaleCount.X4
              : scaleVecSize() == (isMixed ? ScaleCount.X1 : ScaleCount.X2),
          "the kind %s has no scales of %s in the size %s",
          word(kind()),
          word(blockScaleFormat()),
          word(scaleVecSize()));
    }

    @Override
    IntrinsicCall intrinsic() {
      verifyRegisters(512, isSparse() ? 512 : 256, 128);
      return call(
          "mma"
              + when(isSparse(), ".sp.ordered.metadata")
              + ".block.scale."
              + shape().geometry()
              + ".row.col."
              + word(kind())
              + ".scale."
              + word(scaleVecSize()).substring(1)
              + "x"
              + signature()
              + "."
              + word(blockScaleFormat()));
    }

    @Override
    public boolean needsInlineAssembly() {
      return false;
    }
  }

  /**
   * A dense, scaled product. Each word of scales is followed by which of its bytes, and which
   * thread's, count.
   */
  @Op("nvvm.mma.block_scale")
  public abstract static class MmaBlockScaleOp extends ScaledOp {
    @Operand(Is.I32.class)
    public abstract Value scalesOfA();

    @Operand(Holds.I16.class)
    public abstract Value byteOfA();

    @Operand(Holds.I16.class)
    public abstract Value threadOfA();

    @Operand(Is.I32.class)
    public abstract Value scalesOfB();

    @Operand(Holds.I16.class)
    public abstract Value byteOfB();

    @Operand(Holds.I16.class)
    public abstract Value threadOfB();
  }

  /** A scaled product with a sparse A. */
  @Op("nvvm.mma.sp.block_scale")
  public abstract static class MmaSpBlockScaleOp extends ScaledOp {
    @Property
    public abstract boolean orderedMetadata();

    @Operand(Is.I32.class)
    public abstract Value metadata();

    @Operand(Is.I32.class)
    public abstract Value selector();

    @Operand(Is.I32.class)
    public abstract Value scalesOfA();

    @Operand(Holds.I16.class)
    public abstract Value byteOfA();

    @Operand(Holds.I16.class)
    public abstract Value threadOfA();

    @Operand(Is.I32.class)
    public abstract Value scalesOfB();

    @Operand(Holds.I16.class)
    public abstract Value byteOfB();

    @Operand(Holds.I16.class)
    public abstract Value threadOfB();

    @Override
    protected void verifySelf() {
      super.verifySelf();
      require(orderedMetadata(), "it needs 'orderedMetadata'");
    }
  }
}
