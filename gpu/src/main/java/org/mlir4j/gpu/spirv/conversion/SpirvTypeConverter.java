package org.mlir4j.gpu.spirv.conversion;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.MMAMatrixType;
import org.mlir4j.gpu.spirv.TargetEnvironment;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.RuntimeArrayType;
import org.mlir4j.gpu.spirv.type.SpirvArrayType;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvStructType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.gpu.spirv.type.TypeAvailability;
import org.mlir4j.gpu.spirv.type.VulkanLayout;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.conversion.TypeConverter;

/**
 * Gives the SPIR-V type that stands for a builtin type on one target. A memref becomes a pointer to
 * a flat array, so it must name a storage class.
 */
public final class SpirvTypeConverter extends TypeConverter {
  private final TargetEnvironment target;
  private final SpirvOptions options;
  private final Context context;

  /** A converter for a target. */
  public SpirvTypeConverter(Context context, TargetEnvironment target, SpirvOptions options) {
    this.context = context;
    this.target = target;
    this.options = options;
    add(
        Type.class,
        type ->
            switch (type) {
              case SpirvType own -> own;
              case RankedTensorType tensor -> array(tensor);
              case MemRefType memref -> pointer(memref);
              case MMAMatrixType matrix -> MatrixPatterns.typeFor(matrix);
              default -> element(type, null);
            });
  }

  /** The target. */
  public TargetEnvironment target() {
    return target;
  }

  /** The integer that stands for an index. */
  public IntegerType indexType() {
    return options.use64BitIndex() ? context.i64() : context.i32();
  }

  /** Whether the target is an OpenCL device, whose buffers are bare arrays. */
  public boolean isKernel() {
    return target.allows(Capability.KERNEL);
  }

  private boolean allows(Type type, @Nullable StorageClass storage) {
    return target.allows(TypeAvailability.of(type, storage));
  }

  private @Nullable Type element(Type type, @Nullable StorageClass storage) {
    if (type instanceof ComplexType complex) {
      return scalar(complex.elementType(), storage) == complex.elementType()
          ? VectorType.get(complex.elementType(), 2)
          : null;
    }
    if (!(type instanceof VectorType vector)) {
      return scalar(type, storage);
    }
    Type lane =
        vector.rank() > 1 || VectorType.isScalable(vector)
            ? null
            : scalar(vector.elementType(), storage);
    if (lane == null || vector.elementCount() == 1) {
      return lane;
    }
    VectorType converted = vector.withElementType(lane);
    return SpirvType.isVector(converted) && allows(converted, storage) ? converted : null;
  }

  private @Nullable Type scalar(Type type, @Nullable StorageClass storage) {
    if (type instanceof IndexType) {
      return storage == null || allows(indexType(), storage) ? indexType() : null;
    }
    if (type instanceof FloatType && type.bitWidth() == 8) {
      return options.emulateSmallFloats() ? context.integer(8) : null;
    }
    if (SpirvType.isScalar(type) && allows(type, storage)) {
      return type;
    }
    boolean isEmulated =
        SpirvType.isScalar(type)
            ? type.bitWidth() < 32 && options.emulateNarrowScalars()
            : type instanceof IntegerType && (type.bitWidth() == 2 || type.bitWidth() == 4);
    if (!isEmulated) {
      return null;
    }
    return type instanceof IntegerType integer
        ? IntegerType.get(context, 32, integer.signedness())
        : context.f32();
  }

  private @Nullable Type array(RankedTensorType tensor) {
    Type element =
        tensor.hasStaticShape() && bitsOf(tensor.elementType()) >= 8
            ? scalar(tensor.elementType(), null)
            : null;
    return element != null && fits(tensor.elementCount())
        ? SpirvArrayType.get(element, (int) tensor.elementCount(), 0)
        : null;
  }

  private static boolean fits(long count) {
    return count > 0 && count <= Integer.MAX_VALUE;
  }

  private @Nullable Type pointer(MemRefType memref) {
    StorageClass storage = StorageClass.of(memref.memorySpace());
    if (storage == StorageClass.IMAGE) {
      return Images.pointerFor(memref);
    }
    Type word =
        storage == null
            ? null
            : element(
                memref.elementType().isSignlessInteger(1)
                    ? context.integer(8)
                    : memref.elementType(),
                storage);
    if (storage == null || word == null || SpirvType.sizeInBytes(word) < 0) {
      return null;
    }
    long wordBits = 8 * SpirvType.sizeInBytes(word);
    int stride = VulkanLayout.isNeededIn(storage) ? VulkanLayout.of(word).stride() : 0;
    if (!memref.hasStaticShape()) {
      return isKernel()
          ? SpirvPointerType.get(word, storage)
          : buffer(RuntimeArrayType.get(word, stride), storage);
    }
    long bits =
        ShapedType.times(extentOf(memref), isPacked(memref, word) ? storedBits(memref) : wordBits);
    long count = Math.ceilDiv(bits, wordBits);
    if (!fits(count)) {
      return null;
    }
    Type array = SpirvArrayType.get(word, (int) count, stride);
    return isKernel() ? SpirvPointerType.get(array, storage) : buffer(array, storage);
  }

  /**
   * Whether the buffer's elements are narrower than those of its array, so that several share one.
   */
  boolean isPacked(MemRefType memref, Type word) {
    return storedBits(memref) < 8 * SpirvType.sizeInBytes(word);
  }

  /** The bits that an element takes in memory. A boolean takes a byte. */
  long storedBits(MemRefType memref) {
    return memref.elementType().isSignlessInteger(1) ? 8 : bitsOf(memref.elementType());
  }

  private long bitsOf(Type type) {
    return switch (type) {
      case IndexType _ -> indexType().bitWidth();
      case VectorType vector -> vector.elementCount() * bitsOf(vector.elementType());
      case ComplexType complex -> 2 * bitsOf(complex.elementType());
      default -> type.isNumber() ? type.bitWidth() : 0;
    };
  }

  /**
   * How many elements lie between the start of the buffer and its end; negative if that is not
   * known.
   */
  private static long extentOf(MemRefType memref) {
    StridedLayoutAttr layout = memref.strided();
    if (layout == null || layout.offset() < 0 || memref.elementCount() == 0) {
      return -1;
    }
    long rows = 1;
    long last = 0;
    for (int i = 0; i < memref.rank(); i++) {
      long span = ShapedType.times(memref.size(i), layout.stride(i));
      if (span < 0 || span > Integer.MAX_VALUE * 32L) {
        return -1;
      }
      rows = Math.max(rows, span);
      last += span - layout.stride(i);
    }
    return ShapedType.plus(layout.offset(), Math.max(rows, last + 1));
  }

  private Type buffer(Type array, StorageClass storage) {
    List<Integer> offsets = VulkanLayout.isNeededIn(storage) ? List.of(0) : List.of();
    return SpirvPointerType.get(
        SpirvStructType.get(
            context, new SpirvStructType.Contents(List.of(array), offsets, List.of())),
        storage);
  }
}
