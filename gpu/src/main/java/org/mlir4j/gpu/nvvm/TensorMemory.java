package org.mlir4j.gpu.nvvm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The memory of the fifth generation of tensor cores: its allocation, loads, stores and copies. */
public final class TensorMemory {
  private TensorMemory() {}

  /** Which side of a synchronization of threads a fence is on. */
  @Enumeration(attribute = "nvvm.tcgen05_fence", width = 32)
  public enum FenceSide {
    BEFORE,
    AFTER
  }

  /** What to wait for. */
  @Enumeration(attribute = "nvvm.tcgen05_wait", width = 32)
  public enum WaitKind {
    LOAD,
    STORE
  }

  /** The lanes and bits of a copy. */
  @Enumeration(attribute = "nvvm.tcgen05_cp_shape", width = 32)
  public enum CopyShape {
    SHAPE_128X256B,
    SHAPE_4X256B,
    SHAPE_128X128B,
    SHAPE_64X128B,
    SHAPE_32X128B
  }

  /** The warps that get the same data. */
  @Enumeration(attribute = "nvvm.tcgen05_cp_multicast", width = 32)
  public enum Multicast {
    NONE,
    WARPX2_02_13,
    WARPX2_01_23,
    WARPX4
  }

  /** How narrow elements are packed before a copy widens them to bytes. */
  @Enumeration(attribute = "nvvm.tcgen05_cp_src_fmt", width = 32)
  public enum Packing {
    B6X16_P32,
    B4X16_P64
  }

  /** The lanes and bits of a load or a store. */
  @Enumeration(attribute = "nvvm.tcgen05_ldst_shape", width = 32)
  public enum AccessShape {
    SHAPE_16X64B,
    SHAPE_16X128B,
    SHAPE_16X256B,
    SHAPE_32X32B,
    SHAPE_16X32BX2
  }

  /** An op on tensor memory. */
  public abstract static class TensorMemoryOp extends NvvmOp {
    @Override
    public boolean runsOn(Chip chip) {
      return chip.isExactly(100, 101);
    }

    static String dimensions(Enum<?> shape) {
      return word(shape).substring("shape_".length());
    }
  }

  /** An op of one block or of a pair. */
  public abstract static class GroupOp extends TensorMemoryOp {
    @Property(byDefault = CtaGroup.DEFAULT)
    public abstract CtaGroup group();

    /** A call whose name says whether the first operand is a shared pointer, and the group. */
    final IntrinsicCall inGroup(String name) {
      return call(
          "tcgen05."
              + name
              + when(operandCount() > 0 && MemorySpace.SHARED.holds(operandAt(0).type()), ".shared")
              + group().suffix());
    }
  }

  /** Allocates columns, and writes their address to shared memory. */
  @Op("nvvm.tcgen05.alloc")
  @Format("$address `,` $columns attr-dict `:` type(operands)")
  public abstract static class Tcgen05AllocOp extends GroupOp {
    @Operand(PointerType.class)
    public abstract Value address();

    @Operand(Is.I32.class)
    public abstract Value columns();

    @Override
    IntrinsicCall intrinsic() {
      return inGroup("alloc");
    }
  }

  /** Frees columns. */
  @Op("nvvm.tcgen05.dealloc")
  @Format("$address `,` $columns attr-dict `:` type(operands)")
  public abstract static class Tcgen05DeallocOp extends GroupOp {
    @Operand(Holds.Tensor.class)
    public abstract Value address();

    @Operand(Is.I32.class)
    public abstract Value columns();

    @Override
    IntrinsicCall intrinsic() {
      return inGroup("dealloc");
    }
  }

  /** Promises that the block allocates no more. */
  @Op("nvvm.tcgen05.relinquish_alloc_permit")
  @Format("attr-dict")
  public abstract static class Tcgen05RelinquishAllocPermitOp extends GroupOp {
    @Override
    IntrinsicCall intrinsic() {
      return inGroup("relinq.alloc.permit");
    }
  }

  /**
   * Arrives at a barrier, in the blocks of a mask, once the thread's ops on tensor memory are done.
   */
  @Op("nvvm.tcgen05.commit")
  @Format("$address (`,` `multicast_mask` `=` $blocks^)? attr-dict `:` type(operands)")
  public abstract static class Tcgen05CommitOp extends GroupOp {
    @Operand(PointerType.class)
    public abstract Value address();

    @Operand(Holds.I16.class)
    public abstract @Nullable Value blocks();

    @Override
    IntrinsicCall intrinsic() {
      return inGroup("commit" + when(blocks() != null, ".mc"));
    }
  }

  /** Moves the rows of a matrix down by one. */
  @Op("nvvm.tcgen05.shift")
  @Format("$address attr-dict `:` type(operands)")
  public abstract static class Tcgen05ShiftOp extends GroupOp {
    @Operand(Holds.Tensor.class)
    public abstract Value address();

    @Override
    public boolean runsOn(Chip chip) {
      return chip.isExactly(100, 101, 103);
    }

    @Override
    IntrinsicCall intrinsic() {
      return inGroup("shift.down");
    }
  }

  /** Copies a matrix from shared memory. */
  @Op("nvvm.tcgen05.cp")
  @Format("$address `,` $descriptor attr-dict")
  public abstract static class Tcgen05CpOp extends GroupOp {
    @Property
    public abstract CopyShape shape();

    @Property(byDefault = "#nvvm.tcgen05_cp_multicast<none>")
    public abstract Multicast multicast();

    @Property
    public abstract @Nullable Packing srcFormat();

    @Operand(Holds.Tensor.class)
    public abstract Value address();

    @Operand(Is.I64.class)
    public abstract Value descriptor();

    @Override
    protected void verifySelf() {
      String wanted =
          shape() == CopyShape.SHAPE_64X128B
              ? "warpx2"
              : shape() == CopyShape.SHAPE_32X128B ? "warpx4" : "none";
      require(
          word(multicast()).startsWith(wanted),
          "the shape %s needs the multicast %s",
          dimensions(shape()),
          wanted);
    }

    @Override
    IntrinsicCall intrinsic() {
      Packing packing = srcFormat();
      return inGroup(
          "cp."
              + dimensions(shape())
              + when(multicast() != Multicast.NONE, "_" + word(multicast()))
              + (packing == null ? "" : "." + word(packing)));
    }
  }

  /** Orders ops on tensor memory with a synchronization of threads. */
  @Op("nvvm.tcgen05.fence")
  @Format("$kind attr-dict")
  public abstract static class Tcgen05FenceOp extends TensorMemoryOp {
    @Property
    public abstract FenceSide kind();

    @Override
    IntrinsicCall intrinsic() {
      return call("tcgen05.fence." + word(kind()) + ".thread.sync");
    }
  }

  /** Waits for the thread's loads or stores. */
  @Op("nvvm.tcgen05.wait")
  @Format("$kind attr-dict")
  public abstract static class Tcgen05WaitOp extends TensorMemoryOp {
    @Property
    public abstract WaitKind kind();

    @Override
    IntrinsicCall intrinsic() {
      return call("tcgen05.wait." + (kind() == WaitKind.LOAD ? "ld" : "st"));
    }
  }

  /**
   * Moves words between registers and tensor memory. The shape of two halves needs the offset of
   * the second.
   */
  public abstract static class AccessOp extends TensorMemoryOp {
    @Property
    public abstract AccessShape shape();

    /** How often the shape repeats. */
    private long repeats(Type type) {
      return (type instanceof VectorType vector ? vector.elementCount() : 1)
          / (shape() == AccessShape.SHAPE_16X128B
              ? 2
              : shape() == AccessShape.SHAPE_16X256B ? 4 : 1);
    }

    final void verifyAccess(Type type, @Nullable Value offset) {
      require(
          type.elementOrSelf().isSignlessInteger(32)
              && (type == type.elementOrSelf()
                  || (type instanceof VectorType vector
                      && List.of(2L, 4L, 8L, 16L, 32L, 64L, 128L).contains(vector.elementCount()))),
          "it moves an i32, or a vector of a power of two of them up to 128");
      require(repeats(type) > 0, "%s is too short for the shape %s", type, dimensions(shape()));
      require(
          (offset != null) == (shape() == AccessShape.SHAPE_16X32BX2),
          "the shape 16x32bx2 needs an offset, and the others take none");
    }

    final IntrinsicCall access(Type type, @Nullable Value offset) {
      return callOf(mnemonic() + "." + dimensions(shape()) + ".x" + repeats(type))
          .with(operandAt(0))
          .with(offset);
    }
  }

  /** Loads words; with {@code pack}, each from the low halves of two cells. */
  @Op("nvvm.tcgen05.ld")
  @Format("$address (`,` $offset^)? (`pack` $pack^)? attr-dict `:` type($result)")
  public abstract static class Tcgen05LdOp extends AccessOp {
    @Property
    public abstract boolean pack();

    @Operand(Holds.Tensor.class)
    public abstract Value address();

    @Operand(Is.I64.class)
    public abstract @Nullable Value offset();

    @Result
    public abstract Value result();

    @Override
    protected void verifySelf() {
      verifyAccess(result().type(), offset());
    }

    @Override
    IntrinsicCall intrinsic() {
      return access(result().type(), offset()).withFlag(pack());
    }
  }

  /** Stores words; with {@code unpack}, each to the low halves of two cells. */
  @Op("nvvm.tcgen05.st")
  @Format("$address `,` $value (`,` $offset^)? (`unpack` $unpack^)? attr-dict `:` type($value)")
  public abstract static class Tcgen05StOp extends AccessOp {
    @Property
    public abstract boolean unpack();

    @Operand(Holds.Tensor.class)
    public abstract Value address();

    @Operand
    public abstract Value value();

    @Operand(Is.I64.class)
    public abstract @Nullable Value offset();

    @Override
    protected void verifySelf() {
      verifyAccess(value().type(), offset());
    }

    @Override
    IntrinsicCall intrinsic() {
      return access(value().type(), offset()).with(value()).withFlag(unpack());
    }
  }
}
