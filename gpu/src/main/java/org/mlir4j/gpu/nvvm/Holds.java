package org.mlir4j.gpu.nvvm;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.llvm.type.PointerType;

/** The type constraints of the nvvm dialect, as in {@code @Operand(Holds.Word.class)}. */
public final class Holds {
  private Holds() {}

  /** A pointer into one of several address spaces. */
  abstract static class Pointer extends TypeConstraint {
    private final List<MemorySpace> spaces;

    Pointer(MemorySpace... spaces) {
      super(
          "a pointer in address space "
              + Arrays.stream(spaces)
                  .map(space -> Integer.toString(space.number()))
                  .collect(Collectors.joining(" or ")));
      this.spaces = List.of(spaces);
    }

    @Override
    public boolean accepts(Type type) {
      return spaces.stream().anyMatch(space -> space.holds(type));
    }
  }

  /** A pointer into one address space. */
  abstract static class PointerInto extends TypeConstraint.Exact {
    private final int space;

    PointerInto(MemorySpace space) {
      super("!llvm.ptr<" + space.number() + ">");
      this.space = space.number();
    }

    @Override
    public Type type(Context context) {
      return PointerType.get(context, space);
    }

    @Override
    public String definitionName() {
      return "llvm.ptr";
    }
  }

  /** A pointer into global memory. */
  public static final class Global extends PointerInto {
    public Global() {
      super(MemorySpace.GLOBAL);
    }
  }

  /** A pointer into the block's shared memory. */
  public static final class Shared extends PointerInto {
    public Shared() {
      super(MemorySpace.SHARED);
    }
  }

  /** A pointer into the cluster's shared memory. */
  public static final class Cluster extends PointerInto {
    public Cluster() {
      super(MemorySpace.SHARED_CLUSTER);
    }
  }

  /** A pointer into tensor memory. */
  public static final class Tensor extends PointerInto {
    public Tensor() {
      super(MemorySpace.TENSOR);
    }
  }

  /** A generic pointer, or one into the block's shared memory. */
  public static final class OfBlock extends Pointer {
    public OfBlock() {
      super(MemorySpace.GENERIC, MemorySpace.SHARED);
    }
  }

  /** A pointer into the shared memory of the block or of the cluster. */
  public static final class AnyShared extends Pointer {
    public AnyShared() {
      super(MemorySpace.SHARED, MemorySpace.SHARED_CLUSTER);
    }
  }

  /** As {@link AnyShared}, or a generic pointer. */
  public static final class OfCluster extends Pointer {
    public OfCluster() {
      super(MemorySpace.GENERIC, MemorySpace.SHARED, MemorySpace.SHARED_CLUSTER);
    }
  }

  /** {@code i16}. */
  public static final class I16 extends TypeConstraint.Exact {
    public I16() {
      super("i16");
    }

    @Override
    public Type type(Context context) {
      return context.integer(16);
    }
  }

  /** {@code i128}. */
  public static final class I128 extends TypeConstraint.Exact {
    public I128() {
      super("i128");
    }

    @Override
    public Type type(Context context) {
      return context.integer(128);
    }
  }

  /** A property that is an {@code i16}. */
  public static final class Mask16 extends As.IntegerOf<Integer> {
    public Mask16() {
      super(new I16());
    }

    @Override
    public Integer decode(Attribute stored) {
      return (int) ((IntegerAttr) stored).longValue();
    }
  }

  /** {@code f32}. */
  public static final class F32 extends TypeConstraint.Exact {
    public F32() {
      super("f32");
    }

    @Override
    public Type type(Context context) {
      return context.f32();
    }
  }

  /** {@code i32} or {@code f32}. */
  public static final class Word extends TypeConstraint {
    public Word() {
      super("i32 or f32");
    }

    @Override
    public boolean accepts(Type type) {
      return type.isSignlessInteger(32) || type == type.context().f32();
    }
  }

  /** {@code i32} or {@code i64}. */
  public static final class Bits extends TypeConstraint {
    public Bits() {
      super("i32 or i64");
    }

    @Override
    public boolean accepts(Type type) {
      return type.isSignlessInteger(32) || type.isSignlessInteger(64);
    }
  }
}
