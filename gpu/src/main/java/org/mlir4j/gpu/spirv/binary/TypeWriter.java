package org.mlir4j.gpu.spirv.binary;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.mlir4j.gpu.spirv.attribute.CooperativeUseCases;
import org.mlir4j.gpu.spirv.attribute.Decoration;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.FloatEncoding;
import org.mlir4j.gpu.spirv.attribute.FloatEncodingCases;
import org.mlir4j.gpu.spirv.attribute.ScopeCases;
import org.mlir4j.gpu.spirv.attribute.StorageClassCases;
import org.mlir4j.gpu.spirv.type.CooperativeMatrixType;
import org.mlir4j.gpu.spirv.type.ImageType;
import org.mlir4j.gpu.spirv.type.MatrixType;
import org.mlir4j.gpu.spirv.type.RuntimeArrayType;
import org.mlir4j.gpu.spirv.type.SampledImageType;
import org.mlir4j.gpu.spirv.type.SpirvArrayType;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvStructType;
import org.mlir4j.gpu.spirv.type.SpirvStructType.Decorated;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.gpu.spirv.type.TensorArmType;
import org.mlir4j.gpu.spirv.type.VulkanLayout;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.VectorType;

/** Declares each type once, and gives its id. */
final class TypeWriter {
  private final Context context;
  private final Sections out;
  private final Map<Type, Integer> ids = new HashMap<>();

  /** The structs that are being declared, each with the pointers to it that had to be promised. */
  private final Map<SpirvStructType, List<SpirvPointerType>> open = new HashMap<>();

  private final Set<SpirvStructType> blocks = new LinkedHashSet<>();
  private final Set<Type> members = new HashSet<>();
  private final Set<Type> bound = new HashSet<>();

  TypeWriter(Context context, Sections out) {
    this.context = context;
    this.out = out;
  }

  int id(Type type) {
    Integer known = ids.get(type);
    if (known != null) {
      return known;
    }
    int id = declare(type);
    ids.put(type, id);
    return id;
  }

  int voidId() {
    return id(NoneType.get(context));
  }

  int[] ids(List<Type> types) {
    return types.stream().mapToInt(this::id).toArray();
  }

  /** The id of an {@code i32} constant. */
  int word(int value) {
    return out.declare(Codes.CONSTANT, id(context.i32()), value);
  }

  private int declare(Type type) {
    return switch (type) {
      case NoneType _ -> out.declare(Codes.TYPE_VOID, 0);
      case IntegerType _ when type.bitWidth() == 1 -> out.declare(Codes.TYPE_BOOL, 0);
      case IntegerType integer when SpirvType.isInteger(type) ->
          out.declare(
              Codes.TYPE_INT,
              0,
              type.bitWidth(),
              integer.signedness() == IntegerType.Signedness.SIGNED ? 1 : 0);
      case FloatType _ when SpirvType.isBfloat(type) ->
          out.declare(
              Codes.TYPE_FLOAT,
              0,
              type.bitWidth(),
              (int) FloatEncodingCases.DEFINITION.value(FloatEncoding.BFLOAT16_KHR));
      case FloatType _ when SpirvType.isFloat(type) ->
          out.declare(Codes.TYPE_FLOAT, 0, type.bitWidth());
      case VectorType vector when SpirvType.isVector(type) ->
          out.declare(Codes.TYPE_VECTOR, 0, id(vector.elementType()), (int) vector.size(0));
      case MatrixType matrix ->
          out.declare(Codes.TYPE_MATRIX, 0, id(matrix.columnType()), matrix.columns());
      case ImageType image ->
          out.declare(
              Codes.TYPE_IMAGE,
              0,
              IntStream.range(0, image.definition().parameters().size())
                  .map(i ->
                      i == 0
                          ? id(image.elementType())
                          : Enumerants.number(requireNonNull(image.parameterAt(i))))
                  .toArray());
      case SampledImageType sampled ->
          out.declare(Codes.TYPE_SAMPLED_IMAGE, 0, id(sampled.imageType()));
      case SpirvArrayType array ->
          strided(
              out.declareAnew(
                  Codes.TYPE_ARRAY, 0, member(array.elementType()), word(array.count())),
              array.stride());
      case RuntimeArrayType array ->
          strided(
              out.declareAnew(Codes.TYPE_RUNTIME_ARRAY, 0, member(array.elementType())),
              array.stride());
      case SpirvStructType struct -> struct(struct);
      case SpirvPointerType pointer -> pointer(pointer);
      case CooperativeMatrixType matrix ->
          out.declare(
              Codes.TYPE_COOPERATIVE_MATRIX,
              0,
              id(matrix.elementType()),
              word((int) ScopeCases.DEFINITION.value(matrix.scope())),
              word(matrix.rows()),
              word(matrix.columns()),
              word((int) CooperativeUseCases.DEFINITION.value(matrix.use())));
      case TensorArmType tensor -> tensor(tensor);
      case FunctionType function ->
          out.declare(
              Codes.TYPE_FUNCTION,
              0,
              new Words()
                  .add(function.results().isEmpty() ? voidId() : id(function.results().getFirst()))
                  .add(ids(function.inputs()))
                  .toArray());
      default -> throw MlirException.of("SPIR-V has no type %s", type);
    };
  }

  private int member(Type type) {
    members.add(type);
    return id(type);
  }

  private int strided(int id, int stride) {
    if (stride != 0) {
      out.decorations.emit(Codes.DECORATE, id, Decorations.number(Decoration.ARRAY_STRIDE), stride);
    }
    return id;
  }

  private int tensor(TensorArmType tensor) {
    long[] shape = tensor.shape();
    Words operands = new Words().add(id(tensor.elementType()));
    if (shape.length > 0) {
      operands.add(word(shape.length));
    }
    if (shape.length > 0 && shape[0] > 0) {
      if (Arrays.stream(shape).anyMatch(size -> size > Integer.MAX_VALUE)) {
        throw MlirException.of("%s is too large for SPIR-V", tensor);
      }
      operands.add(
          out.declare(
              Codes.CONSTANT_COMPOSITE,
              id(SpirvArrayType.get(context.i32(), shape.length, 0)),
              Arrays.stream(shape).mapToInt(size -> word((int) size)).toArray()));
    }
    return out.declare(Codes.TYPE_TENSOR, 0, operands.toArray());
  }

  static int storage(SpirvPointerType pointer) {
    return (int) StorageClassCases.DEFINITION.value(pointer.storageClass());
  }

  private int pointer(SpirvPointerType pointer) {
    if (pointer.pointee() instanceof SpirvStructType struct) {
      if (VulkanLayout.isNeededIn(pointer.storageClass())) {
        blocks.add(struct);
      }
      List<SpirvPointerType> promised = open.get(struct);
      if (promised != null) {
        int id = out.newId();
        out.globals.emit(Codes.TYPE_FORWARD_POINTER, id, storage(pointer));
        promised.add(pointer);
        return id;
      }
    }
    int pointee = id(pointer.pointee());
    Integer promised = ids.get(pointer);
    return promised != null
        ? promised
        : out.declare(Codes.TYPE_POINTER, 0, storage(pointer), pointee);
  }

  private int struct(SpirvStructType struct) {
    if (open.putIfAbsent(struct, new ArrayList<>()) != null) {
      throw MlirException.of(
          "struct %s holds itself other than through a pointer to it", struct.name());
    }
    int id =
        out.declareAnew(
            Codes.TYPE_STRUCT, 0, struct.parts().stream().mapToInt(this::member).toArray());
    for (SpirvPointerType promised : requireNonNull(open.remove(struct))) {
      out.globals.emit(Codes.TYPE_POINTER, id(promised), storage(promised), id);
    }
    String name = struct.name();
    if (name != null) {
      out.name(id, StringAttr.get(context, name));
    }
    List<Integer> offsets = struct.contents().offsets();
    for (int i = 0; i < offsets.size(); i++) {
      out.decorations.emit(
          Codes.MEMBER_DECORATE, id, i, Decorations.number(Decoration.OFFSET), offsets.get(i));
    }
    for (Decorated each : struct.contents().decorations()) {
      Decorations.write(
          each.member() == Decorated.WHOLE
              ? out.decorations.begin(Codes.DECORATE).add(id)
              : out.decorations.begin(Codes.MEMBER_DECORATE).add(id).add(each.member()),
          each.decoration(),
          each.value());
    }
    return id;
  }

  /** The id of the type of a global variable. */
  int ofVariable(SpirvPointerType type) {
    bound.add(type.pointee());
    return id(type);
  }

  /**
   * Marks as a {@code Block} each struct that is all of a buffer. One inside another must not be
   * marked.
   */
  void markBlocks() {
    for (SpirvStructType struct : blocks) {
      if ((bound.contains(struct) || !members.contains(struct))
          && !struct.has(Decoration.BLOCK)
          && !struct.has(Decoration.BUFFER_BLOCK)) {
        out.decorations.emit(Codes.DECORATE, id(struct), Decorations.number(Decoration.BLOCK));
      }
    }
  }
}
