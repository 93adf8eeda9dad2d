package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.GepFlag;
import org.mlir4j.llvm.attribute.Overflow;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/**
 * A ranked memref in llvm code: a struct of the allocated pointer, the aligned pointer, the offset
 * and, from rank 1 on, arrays of the sizes and the strides. Each method builds ops.
 *
 * @param code where the ops go
 * @param type the memref's own type, which must have a conversion
 * @param value the struct
 */
public record RankedDescriptor(LlvmBuilder code, MemRefType type, Value value) {
  private static final int ALLOCATED = 0;
  private static final int ALIGNED = 1;
  private static final int OFFSET = 2;
  private static final int SIZES = 3;
  private static final int STRIDES = 4;
  private static final Set<Overflow> NO_WRAP = Set.of(Overflow.NSW, Overflow.NUW);
  private static final Set<GepFlag> IN_BOUNDS = Set.of(GepFlag.INBOUNDS, GepFlag.NUW);

  /** The descriptor that stands for a memref in a pattern. */
  public static RankedDescriptor of(ConversionRewriter rewriter, Value memref) {
    return new RankedDescriptor(
        LlvmBuilder.of(rewriter), (MemRefType) memref.type(), rewriter.converted(memref));
  }

  /** A descriptor with no field set. */
  public static RankedDescriptor blank(LlvmBuilder code, MemRefType type) {
    return new RankedDescriptor(
        code, type, Llvm.mlirPoison(code.builder(), code.types().require(type)));
  }

  /** The descriptor of a type that {@link MemRef#isStatic}. */
  public static RankedDescriptor ofStatic(
      LlvmBuilder code, MemRefType type, Value allocated, Value aligned) {
    return blank(code, type)
        .withAllocated(allocated)
        .withAligned(aligned)
        .withStaticLayout(requireNonNull(type.strided()).offset());
  }

  /** With an offset, and the sizes and strides of a type that {@link MemRef#isStatic}. */
  RankedDescriptor withStaticLayout(long offset) {
    StridedLayoutAttr layout = requireNonNull(type.strided());
    RankedDescriptor result = withOffset(code.index(offset));
    for (int i = 0; i < type.rank(); i++) {
      result =
          result.withSize(i, code.index(type.size(i))).withStride(i, code.index(layout.stride(i)));
    }
    return result;
  }

  /** The descriptor of the values that {@link #unpack} gives. */
  public static RankedDescriptor pack(LlvmBuilder code, MemRefType type, List<Value> fields) {
    RankedDescriptor result =
        blank(code, type)
            .withAllocated(fields.get(ALLOCATED))
            .withAligned(fields.get(ALIGNED))
            .withOffset(fields.get(OFFSET));
    for (int i = 0; i < type.rank(); i++) {
      result =
          result
              .withSize(i, fields.get(SIZES + i))
              .withStride(i, fields.get(SIZES + type.rank() + i));
    }
    return result;
  }

  /** The pointers, the offset, each size and each stride. */
  public List<Value> unpack() {
    List<Value> fields = new ArrayList<>(List.of(allocated(), aligned(), offset()));
    for (int i = 0; i < type.rank(); i++) {
      fields.add(size(i));
    }
    for (int i = 0; i < type.rank(); i++) {
      fields.add(stride(i));
    }
    return fields;
  }

  /** The pointer that is to be freed. */
  public Value allocated() {
    return code.extract(value, ALLOCATED);
  }

  /** The pointer that the offset counts from. */
  public Value aligned() {
    return code.extract(value, ALIGNED);
  }

  /** The offset, in elements. */
  public Value offset() {
    return code.extract(value, OFFSET);
  }

  /** The size of a dimension. */
  public Value size(int dimension) {
    return code.extract(value, SIZES, dimension);
  }

  /** The size of a dimension that is known only at run time. */
  public Value size(Value dimension) {
    Value sizes = code.extract(value, SIZES);
    return Llvm.load(
        code.builder(),
        code.types().index(),
        Llvm.getelementptr(
            code.builder(),
            code.pointer(),
            code.spill(sizes),
            List.of(dimension),
            new int[] {0, GEPOp.DYNAMIC},
            sizes.type()));
  }

  /** The stride of a dimension, in elements. */
  public Value stride(int dimension) {
    return code.extract(value, STRIDES, dimension);
  }

  /** With another allocated pointer. */
  public RankedDescriptor withAllocated(Value pointer) {
    return with(pointer, ALLOCATED);
  }

  /** With another aligned pointer. */
  public RankedDescriptor withAligned(Value pointer) {
    return with(pointer, ALIGNED);
  }

  /** With another offset. */
  public RankedDescriptor withOffset(Value offset) {
    return with(offset, OFFSET);
  }

  /** With another size. */
  public RankedDescriptor withSize(int dimension, Value size) {
    return with(size, SIZES, dimension);
  }

  /** With another stride. */
  public RankedDescriptor withStride(int dimension, Value stride) {
    return with(stride, STRIDES, dimension);
  }

  private RankedDescriptor with(Value field, long... path) {
    return new RankedDescriptor(code, type, code.insert(value, field, path));
  }

  /** The converted type of an element. */
  public Type elementType() {
    return code.types().require(type.elementType());
  }

  /** The address of the first element. */
  public Value start() {
    long offset = requireNonNull(type.strided()).offset();
    Value base = aligned();
    return offset == 0
        ? base
        : code.advance(base, elementType(), code.indexOr(offset, this::offset));
  }

  /**
   * The address of the element at converted indices.
   *
   * @param inBounds whether they are known to be inside the memref
   */
  public Value addressOf(List<Value> indices, boolean inBounds) {
    StridedLayoutAttr layout = requireNonNull(type.strided());
    boolean promises = inBounds;
    for (int i = 0; i < indices.size(); i++) {
      promises &= layout.stride(i) >= 0 || layout.stride(i) == ShapedType.DYNAMIC;
    }
    Set<Overflow> flags = promises ? NO_WRAP : Set.of();
    Value base = start();
    Value sum = null;
    for (int i = 0; i < indices.size(); i++) {
      long stride = layout.stride(i);
      Value term =
          stride == 1
              ? indices.get(i)
              : Llvm.mul(
                  code.builder(),
                  indices.get(i),
                  stride == ShapedType.DYNAMIC ? stride(i) : code.index(stride),
                  flags);
      sum = sum == null ? term : Llvm.add(code.builder(), sum, term, flags);
    }
    return sum == null
        ? base
        : code.advance(base, elementType(), sum, promises ? IN_BOUNDS : Set.of());
  }
}
