package org.mlir4j.gpu.spirv.type;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.Availability;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;

/** What a type asks of a target. */
public final class TypeAvailability {
  private record Stored(Type type, @Nullable StorageClass storage) {}

  private final Set<Stored> seen = new HashSet<>();
  private final Nesting nesting = new Nesting();
  private Availability all = Availability.ALWAYS;

  private TypeAvailability() {}

  /** For a value of the type, or for one that is kept in a class of memory. */
  public static Availability of(Type type, @Nullable StorageClass storage) {
    if (type instanceof IntegerType || type instanceof FloatType) {
      return ofScalar(type, storage);
    }
    TypeAvailability walk = new TypeAvailability();
    walk.add(type, storage);
    return walk.all;
  }

  private void add(Type type, @Nullable StorageClass storage) {
    if (!seen.add(new Stored(type, storage))) {
      return;
    }
    if (nesting.needsLargeStack()) {
      seen.remove(new Stored(type, storage));
      Nesting.runOnLargeStack(() -> add(type, storage));
      return;
    }
    if (!nesting.enter()) {
      throw MlirException.of("a type is nested too deeply");
    }
    if (type instanceof ImageType image) {
      all = all.and(Availability.of(image.dim())).and(Availability.of(image.format()));
    }
    for (Type part :
        type instanceof SpirvType own
            ? own.parts()
            : type instanceof VectorType vector ? List.of(vector.elementType()) : List.<Type>of()) {
      add(part, type instanceof SpirvPointerType pointer ? pointer.storageClass() : storage);
    }
    all = all.and(own(type, storage));
    nesting.leave();
  }

  private static Availability own(Type type, @Nullable StorageClass storage) {
    return switch (type) {
      case SpirvPointerType pointer -> Availability.of(pointer.storageClass());
      case RuntimeArrayType _ -> Availability.having(Capability.SHADER);
      case MatrixType _ -> Availability.having(Capability.MATRIX);
      case CooperativeMatrixType _ ->
          Availability.havingExtended(Capability.COOPERATIVE_MATRIX_KHR);
      case TensorArmType _ -> Availability.havingExtended(Capability.TENSORS_ARM);
      case VectorType vector when vector.elementCount() > 4 ->
          Availability.having(Capability.VECTOR16);
      case IntegerType _, FloatType _ -> ofScalar(type, storage);
      default -> Availability.ALWAYS;
    };
  }

  private static Availability ofScalar(Type type, @Nullable StorageClass storage) {
    int width = type.bitWidth();
    if (width != 8 && width != 16 && width != 64) {
      return Availability.ALWAYS;
    }
    Availability format =
        SpirvType.isBfloat(type)
            ? Availability.havingExtended(Capability.BFLOAT16_TYPE_KHR)
            : Availability.ALWAYS;
    Capability access =
        width == 64 || storage == null
            ? null
            : switch (storage) {
              case PUSH_CONSTANT ->
                  width == 8
                      ? Capability.STORAGE_PUSH_CONSTANT8
                      : Capability.STORAGE_PUSH_CONSTANT16;
              case STORAGE_BUFFER ->
                  width == 8
                      ? Capability.STORAGE_BUFFER8_BIT_ACCESS
                      : Capability.STORAGE_BUFFER16_BIT_ACCESS;
              case UNIFORM ->
                  width == 8
                      ? Capability.UNIFORM_AND_STORAGE_BUFFER8_BIT_ACCESS
                      : Capability.STORAGE_UNIFORM16;
              case INPUT, OUTPUT -> width == 8 ? null : Capability.STORAGE_INPUT_OUTPUT16;
              default -> null;
            };
    if (access != null) {
      return new Availability(format.minimum(), format.maximum(), format.extensions(), List.of())
          .and(Availability.havingExtended(access));
    }
    if (type instanceof FloatType) {
      return !format.isAlways()
          ? format
          : Availability.having(width == 64 ? Capability.FLOAT64 : Capability.FLOAT16);
    }
    return Availability.having(
        width == 64 ? Capability.INT64 : width == 16 ? Capability.INT16 : Capability.INT8);
  }
}
