package org.mlir4j.gpu.spirv.binary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.CooperativeUse;
import org.mlir4j.gpu.spirv.attribute.CooperativeUseCases;
import org.mlir4j.gpu.spirv.attribute.Decoration;
import org.mlir4j.gpu.spirv.attribute.FloatEncoding;
import org.mlir4j.gpu.spirv.attribute.FloatEncodingCases;
import org.mlir4j.gpu.spirv.attribute.ImageArrayed;
import org.mlir4j.gpu.spirv.attribute.ImageArrayedCases;
import org.mlir4j.gpu.spirv.attribute.ImageDepth;
import org.mlir4j.gpu.spirv.attribute.ImageDepthCases;
import org.mlir4j.gpu.spirv.attribute.ImageDim;
import org.mlir4j.gpu.spirv.attribute.ImageDimCases;
import org.mlir4j.gpu.spirv.attribute.ImageFormat;
import org.mlir4j.gpu.spirv.attribute.ImageFormatCases;
import org.mlir4j.gpu.spirv.attribute.ImageSamplerUse;
import org.mlir4j.gpu.spirv.attribute.ImageSamplerUseCases;
import org.mlir4j.gpu.spirv.attribute.ImageSampling;
import org.mlir4j.gpu.spirv.attribute.ImageSamplingCases;
import org.mlir4j.gpu.spirv.attribute.Scope;
import org.mlir4j.gpu.spirv.attribute.ScopeCases;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.attribute.StorageClassCases;
import org.mlir4j.gpu.spirv.type.ImageType;
import org.mlir4j.gpu.spirv.type.RuntimeArrayType;
import org.mlir4j.gpu.spirv.type.SpirvArrayType;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvStructType;
import org.mlir4j.gpu.spirv.type.SpirvStructType.Decorated;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;

/** Reads the instructions that declare types. */
final class TypeReader {
  /** The type of a graph, which is no type of a value. */
  record Signature(FunctionType type) {}

  private final Context context;
  private final Cursor in;
  private final Ids ids;

  /** The structs that were pointed to before they were declared. */
  private final Map<Integer, SpirvStructType> promised = new HashMap<>();

  private @Nullable Map<Integer, Integer> pointees;

  TypeReader(Cursor in, Ids ids) {
    context = in.context();
    this.in = in;
    this.ids = ids;
  }

  /** Reads the current instruction, if it declares a type. */
  boolean read() {
    int opcode = in.opcode();
    if (opcode == Codes.TYPE_FORWARD_POINTER) {
      promise(in.word());
      return true;
    }
    if ((opcode < Codes.TYPE_VOID || opcode > Codes.TYPE_FUNCTION)
        && opcode != Codes.TYPE_TENSOR
        && opcode != Codes.TYPE_GRAPH
        && opcode != Codes.TYPE_COOPERATIVE_MATRIX) {
      return false;
    }
    int id = in.word();
    ids.measure(id, in.copy().rest());
    Object type = opcode == Codes.TYPE_GRAPH ? graph() : type(id);
    if (ids.find(id) != type || opcode != Codes.TYPE_POINTER) {
      ids.define(id, type);
    }
    return true;
  }

  private Type type(int id) {
    return switch (in.opcode()) {
      case Codes.TYPE_VOID -> NoneType.get(context);
      case Codes.TYPE_BOOL -> context.i1();
      case Codes.TYPE_INT ->
          IntegerType.get(
              context,
              width(),
              in.word() == 0 ? IntegerType.Signedness.SIGNLESS : IntegerType.Signedness.SIGNED);
      case Codes.TYPE_FLOAT -> real(width());
      case Codes.TYPE_VECTOR -> vector(part(), in.word());
      case Codes.TYPE_MATRIX -> Spirv.matrixType(context, part(), in.word());
      case Codes.TYPE_IMAGE ->
          Spirv.imageType(
              context,
              ids.type(in.word()),
              in.constant(ImageDimCases.DEFINITION, ImageDim.class),
              in.constant(ImageDepthCases.DEFINITION, ImageDepth.class),
              in.constant(ImageArrayedCases.DEFINITION, ImageArrayed.class),
              in.constant(ImageSamplingCases.DEFINITION, ImageSampling.class),
              in.constant(ImageSamplerUseCases.DEFINITION, ImageSamplerUse.class),
              in.constant(ImageFormatCases.DEFINITION, ImageFormat.class));
      case Codes.TYPE_SAMPLED_IMAGE ->
          Spirv.sampledImageType(context, ids.get(in.word(), ImageType.class, "an image type"));
      case Codes.TYPE_ARRAY -> SpirvArrayType.get(part(), count(), stride(id));
      case Codes.TYPE_RUNTIME_ARRAY -> RuntimeArrayType.get(part(), stride(id));
      case Codes.TYPE_STRUCT -> struct(id);
      case Codes.TYPE_POINTER -> {
        StorageClass storage = in.constant(StorageClassCases.DEFINITION, StorageClass.class);
        yield SpirvPointerType.get(part(), storage);
      }
      case Codes.TYPE_FUNCTION -> {
        Type result = ids.type(in.word());
        yield FunctionType.get(
            context, parts(), result instanceof NoneType ? List.of() : List.of(result));
      }
      case Codes.TYPE_COOPERATIVE_MATRIX -> {
        Type element = part();
        Scope scope = Cursor.constant(ScopeCases.DEFINITION, Scope.class, count());
        yield Spirv.cooperativeMatrixType(
            context,
            element,
            count(),
            count(),
            scope,
            Cursor.constant(CooperativeUseCases.DEFINITION, CooperativeUse.class, count()));
      }
      case Codes.TYPE_TENSOR -> tensor(part());
      default -> throw MlirException.of("the spirv dialect has no such type");
    };
  }

  private int width() {
    int width = in.word();
    if (width != 8 && width != 16 && width != 32 && width != 64) {
      throw MlirException.of("a number cannot have %s bits", width);
    }
    return width;
  }

  private Type real(int width) {
    if (in.hasMore()) {
      in.constant(FloatEncodingCases.DEFINITION, FloatEncoding.class);
      if (width == 16) {
        return FloatType.get(context, FloatFormat.BF16);
      }
    } else if (width > 8) {
      return width == 16
          ? FloatType.get(context, FloatFormat.F16)
          : width == 32 ? context.f32() : context.f64();
    }
    throw MlirException.of("no float of this encoding has %s bits", width);
  }

  private static Type vector(Type element, int lanes) {
    if (!SpirvType.isScalar(element)
        || lanes < 2
        || !SpirvType.isVector(VectorType.get(element, lanes))) {
      throw MlirException.of("SPIR-V has no vector of %s %s", lanes, element);
    }
    return VectorType.get(element, lanes);
  }

  private Type part() {
    Type type = ids.type(in.word());
    if (!SpirvType.isValid(type)) {
      throw MlirException.of("%s cannot be part of a type", type);
    }
    return type;
  }

  private List<Type> parts() {
    List<Type> parts = new ArrayList<>();
    while (in.hasMore()) {
      parts.add(part());
    }
    return parts;
  }

  private int count() {
    return ConstantReader.count(ids, in.word());
  }

  private int stride(int id) {
    return ids.decorations(id).get(Decoration.ARRAY_STRIDE) instanceof IntegerAttr stride
        ? (int) Math.max(0, stride.longValue())
        : 0;
  }

  private Signature graph() {
    int inputs = in.word();
    List<Type> all = parts();
    if (inputs < 0 || inputs > all.size()) {
      throw MlirException.of("it lists fewer types than its %s input(s)", inputs);
    }
    return new Signature(
        FunctionType.get(context, all.subList(0, inputs), all.subList(inputs, all.size())));
  }

  private Type tensor(Type element) {
    int rank = in.hasMore() ? count() : 0;
    if (rank > Codes.MOST_WORDS || !SpirvType.isScalar(element)) {
      throw MlirException.of("there is no tensor of %s of rank %s", element, rank);
    }
    long[] shape = new long[rank];
    Arrays.fill(shape, ShapedType.DYNAMIC);
    if (in.hasMore()) {
      if (!(ids.get(in.word(), ConstantReader.Constant.class, "a constant").value()
              instanceof ArrayAttr sizes)
          || sizes.size() != rank) {
        throw MlirException.of("its shape must be an array of %s size(s)", rank);
      }
      Arrays.setAll(
          shape,
          i ->
              sizes.elements().get(i) instanceof IntegerAttr size
                  ? size.value().unsignedValueAtMost(Integer.MAX_VALUE)
                  : 0);
    }
    return Spirv.tensorArmType(context, element, shape);
  }

  private Type struct(int id) {
    List<Type> members = parts();
    Map<Integer, Integer> offsets = new TreeMap<>();
    List<Decorated> decorations = new ArrayList<>();
    for (Decorated each : ids.memberDecorations(id)) {
      if (each.member() < 0 || each.member() >= members.size()) {
        throw MlirException.of("it has no member %s to decorate", each.member());
      }
      if (each.decoration() == Decoration.OFFSET && each.value() instanceof IntegerAttr offset) {
        offsets.put(each.member(), (int) offset.longValue());
      } else {
        decorations.add(each);
      }
    }
    ids.decorations(id)
        .forEach((decoration, value) ->
            decorations.add(
                new Decorated(
                    Decorated.WHOLE, decoration, value instanceof UnitAttr ? null : value)));
    // Writing marks it again, and with no members the mark says nothing.
    decorations.removeIf(each -> members.isEmpty() && each.decoration() == Decoration.BLOCK);
    SpirvStructType.Contents contents =
        new SpirvStructType.Contents(members, List.copyOf(offsets.values()), decorations);
    SpirvStructType named =
        promised.containsKey(id)
            ? promised.get(id)
            : ids.isNamed(id) ? SpirvStructType.identified(context, ids.structName(id)) : null;
    return named == null ? SpirvStructType.get(context, contents) : named.define(contents);
  }

  /**
   * Looks ahead for the struct that a pointer will point to, which can be named before it has
   * members.
   */
  private void promise(int pointer) {
    if (pointees == null) {
      pointees = new HashMap<>();
      for (Cursor ahead = in.copy(); ahead.next(); ) {
        int[] words = ahead.opcode() == Codes.TYPE_POINTER ? ahead.rest() : new int[0];
        if (words.length == 3) {
          pointees.put(words[0], words[2]);
        }
      }
    }
    Integer pointee = pointees.get(pointer);
    if (pointee == null) {
      throw MlirException.of("pointer type %s is never declared", pointer);
    }
    Type struct =
        ids.find(pointee) instanceof Type known
            ? known
            : promised.computeIfAbsent(
                pointee, _ -> SpirvStructType.identified(context, ids.structName(pointee)));
    ids.define(
        pointer,
        SpirvPointerType.get(
            struct, in.constant(StorageClassCases.DEFINITION, StorageClass.class)));
  }
}
