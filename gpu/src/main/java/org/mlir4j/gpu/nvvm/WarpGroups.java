package org.mlir4j.gpu.nvvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Asynchronous products by a group of four warps, whose factors stay in shared memory. */
public final class WarpGroups {
  private WarpGroups() {}

  /** The type of the elements of a matrix. */
  @Enumeration(attribute = "nvvm.wgmma_type", width = 32)
  public enum GroupElement {
    F16,
    TF32,
    U8,
    S8,
    B1,
    BF16,
    E4M3,
    E5M2,
    F32,
    S32
  }

  /** Whether a factor is negated. */
  @Enumeration(attribute = "nvvm.wgmma_scale_in", width = 32)
  public enum FactorScale {
    ONE,
    NEG
  }

  /** Whether the product is added to what the registers hold. */
  @Enumeration(attribute = "nvvm.wgmma_scale_out", width = 32)
  public enum SumScale {
    ZERO,
    ONE
  }

  /** Orders products with other things. */
  public abstract static class OrderingOp extends PlainOp {
    @Override
    public boolean runsOn(Chip chip) {
      return chip.isExactly(90);
    }
  }

  /** Makes earlier writes to registers visible to later products. */
  @Op("nvvm.wgmma.fence.aligned")
  public abstract static class WgmmaFenceAlignedOp extends OrderingOp {
    @Override
    String intrinsicName() {
      return "wgmma.fence.sync.aligned";
    }
  }

  /** Makes a group of the products since the last group. */
  @Op("nvvm.wgmma.commit.group.sync.aligned")
  public abstract static class WgmmaGroupSyncAlignedOp extends OrderingOp {
    @Override
    String intrinsicName() {
      return "wgmma.commit_group.sync.aligned";
    }
  }

  /** Waits until at most some groups are left. */
  @Op("nvvm.wgmma.wait.group.sync.aligned")
  @Format("attr-dict $group")
  public abstract static class WgmmaWaitGroupSyncOp extends OrderingOp {
    @Property
    public abstract long group();

    @Override
    String intrinsicName() {
      return "wgmma.wait_group.sync.aligned";
    }

    @Override
    IntrinsicCall intrinsic() {
      return super.intrinsic().withConstant(64, group());
    }

    @Override
    public String ptx() {
      return intrinsicName() + " " + group() + ";";
    }
  }

  /** Starts D = A * B + D. */
  @Op("nvvm.wgmma.mma_async")
  @Format(
      "$descriptorA `,` $descriptorB `,` $sums `,` $shape `,` `D` `[` $typeD `,` $scaleD (`,` $satfinite^)? `]` `,` `A` `[` $typeA `,` $scaleA `,` $layoutA `]` `,` `B` `[` $typeB `,` $scaleB `,` $layoutB `]` attr-dict `:` qualified(type($sums)) `->` qualified(type($result))")
  public abstract static class WgmmaMmaAsyncOp extends NvvmOp {
    @Operand(StructType.class)
    public abstract Value sums();

    @Operand(Is.I64.class)
    public abstract Value descriptorA();

    @Operand(Is.I64.class)
    public abstract Value descriptorB();

    @Property
    public abstract MmaShapeAttr shape();

    @Property
    public abstract GroupElement typeA();

    @Property
    public abstract GroupElement typeB();

    @Property
    public abstract GroupElement typeD();

    @Property
    public abstract SumScale scaleD();

    @Property
    public abstract FactorScale scaleA();

    @Property
    public abstract FactorScale scaleB();

    @Property
    public abstract MmaLayout layoutA();

    @Property
    public abstract MmaLayout layoutB();

    @Property
    public abstract @Nullable MmaOverflow satfinite();

    @Result(StructType.class)
    @TypeOf("sums")
    public abstract Value result();

    private static MmaType plain(GroupElement type) {
      return MmaType.valueOf(type.name());
    }

    private List<Type> registers() {
      return ((StructType) result().type()).fields();
    }

    private boolean isOfIntegers() {
      return typeD() == GroupElement.S32;
    }

    private boolean canTranspose() {
      return plain(typeA()).bits == 16;
    }

    @Override
    protected void verifySelf() {
      MmaType a = plain(typeA());
      MmaType d = plain(typeD());
      int n = shape().n();
      require(
          a != MmaType.F32
              && a != MmaType.S32
              && a.pairsWith(plain(typeB()))
              && (a == MmaType.BF16 ? MmaType.F16 : a).sumsIn(d),
          "there is no product of %s and %s that is summed in %s",
          word(a),
          word(typeB()),
          word(d));
      require(
          shape().m() == 64
              && shape().k() == 256 / a.bits
              && n > 0
              && n <= 256
              && n % (isOfIntegers() && n > 32 ? 16 : 8) == 0,
          "there is no product of %s with the shape %s",
          word(a),
          shape().geometry());
      require(
          !isOfIntegers() || (scaleA() == FactorScale.ONE && scaleB() == FactorScale.ONE),
          "factors of integers cannot be negated");
      require(
          canTranspose() || (layoutA() == MmaLayout.ROW && layoutB() == MmaLayout.COL),
          "only factors of f16 and bf16 can be transposed");
      require(
          registers().size() == n * d.bits / 64 && Set.copyOf(registers()).size() == 1,
          "its result must have %s registers of one type",
          n * d.bits / 64);
      require(
          isOfIntegers() || satfinite() != MmaOverflow.SATFINITE,
          "only a sum of integers can saturate");
    }

    @Override
    @Nullable IntrinsicCall intrinsic() {
      return null;
    }

    /** The numbers that its text takes after the descriptors. */
    public List<Integer> immediates() {
      List<Integer> numbers = new ArrayList<>(List.of(scaleD() == SumScale.ONE ? 1 : 0));
      if (!isOfIntegers()) {
        Stream.of(scaleA(), scaleB())
            .forEach(scale -> numbers.add(scale == FactorScale.ONE ? 1 : -1));
      }
      if (canTranspose()) {
        numbers.addAll(
            List.of(layoutA() == MmaLayout.COL ? 1 : 0, layoutB() == MmaLayout.ROW ? 1 : 0));
      }
      return numbers;
    }

    /**
     * Here the operands are the members of the sums, the descriptors, and the {@link #immediates}.
     */
    @Override
    public String ptx() {
      int first = 2 * registers().size();
      return "{\n.reg .pred p;\nsetp.ne.b32 p, $"
          + (first + 2)
          + ", 0;\nwgmma.mma_async.sync.aligned."
          + shape().geometry()
          + "."
          + word(typeD())
          + "."
          + word(typeA())
          + "."
          + word(typeB())
          + when(satfinite() == MmaOverflow.SATFINITE, ".satfinite")
          + when(typeA() == GroupElement.B1, ".and.popc")
          + " "
          + lists(0, registers().size())
          + ", "
          + placeholders(first, 2, ", ")
          + ", p"
          + when(!isOfIntegers(), ", " + placeholders(first + 3, 2, ",  "))
          + when(canTranspose(), ", " + placeholders(first + 5, 2, ",  "))
          + ";\n}\n";
    }
  }
}
