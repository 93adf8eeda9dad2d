package org.mlir4j.gpu.spirv.type;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.SpirvStructType.Contents;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.VectorType;

/**
 * A type with the offsets and strides that Vulkan's std430 rules give it, and its size and
 * alignment in bytes.
 */
public record VulkanLayout(Type type, long size, long alignment) {
  /** The size of what ends in a runtime array. */
  private static final long UNBOUNDED = -1;

  /** Whether memory of this class must be laid out by the module. */
  public static boolean isNeededIn(StorageClass storage) {
    return storage == StorageClass.UNIFORM
        || storage == StorageClass.STORAGE_BUFFER
        || storage == StorageClass.PUSH_CONSTANT
        || storage == StorageClass.PHYSICAL_STORAGE_BUFFER;
  }

  /** Whether the type points to a struct that needs offsets and has none. */
  public static boolean isMissing(Type type) {
    return type instanceof SpirvPointerType pointer
        && pointer.pointee() instanceof SpirvStructType struct
        && isNeededIn(pointer.storageClass())
        && struct.memberCount() > 0
        && struct.contents().offsets().isEmpty();
  }

  /** Lays a type out. Throws if it has no layout. */
  public static VulkanLayout of(Type type) {
    if (SpirvType.isScalar(type)) {
      int bytes = Math.max(1, type.bitWidth() / 8);
      return new VulkanLayout(type, bytes, bytes);
    }
    if (type instanceof VectorType vector) {
      long lane = of(vector.elementType()).size;
      return new VulkanLayout(
          type, lane * vector.elementCount(), lane * (vector.elementCount() == 2 ? 2 : 4));
    }
    if (type instanceof SpirvArrayType array) {
      VulkanLayout element = of(array.elementType());
      return new VulkanLayout(
          SpirvArrayType.get(element.type, array.count(), element.stride()),
          (long) element.stride() * array.count(),
          element.alignment);
    }
    if (type instanceof RuntimeArrayType array) {
      VulkanLayout element = of(array.elementType());
      return new VulkanLayout(
          RuntimeArrayType.get(element.type, element.stride()), UNBOUNDED, element.alignment);
    }
    if (type instanceof MatrixType matrix) {
      VulkanLayout column = of(matrix.columnType());
      return new VulkanLayout(type, (long) column.stride() * matrix.columns(), column.alignment);
    }
    if (type instanceof SpirvStructType struct
        && (struct.name() == null || !struct.contents().offsets().isEmpty())) {
      return ofStruct(struct);
    }
    throw MlirException.of("%s cannot be given a layout", type);
  }

  /** The distance between two elements of an array of this type. */
  public int stride() {
    return narrow(size == UNBOUNDED ? size : roundUp(size, alignment), type);
  }

  private static VulkanLayout ofStruct(SpirvStructType struct) {
    List<Type> members = new ArrayList<>();
    List<Integer> offsets = new ArrayList<>();
    long end = 0;
    long alignment = 1;
    for (Type part : struct.parts()) {
      VulkanLayout member = of(part);
      int offset = narrow(end == UNBOUNDED ? end : roundUp(end, member.alignment), struct);
      members.add(member.type);
      offsets.add(offset);
      end = member.size == UNBOUNDED ? UNBOUNDED : offset + member.size;
      alignment = Math.max(alignment, member.alignment);
    }
    Contents contents = new Contents(members, offsets, struct.contents().decorations());
    return new VulkanLayout(
        struct.name() != null
            ? struct.define(contents)
            : SpirvStructType.get(struct.context(), contents),
        end == UNBOUNDED ? end : roundUp(end, alignment),
        alignment);
  }

  private static long roundUp(long size, long alignment) {
    return Math.ceilDiv(size, alignment) * alignment;
  }

  private static int narrow(long bytes, Type type) {
    if (bytes < 0 || bytes > Integer.MAX_VALUE) {
      throw MlirException.of(
          "%s cannot be given a layout: a part that is not its last is unbounded or over 2 GiB",
          type);
    }
    return (int) bytes;
  }
}
