package org.mlir4j.capi;

import static org.mlir4j.capi.Positions.at;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.OpaqueType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.ir.type.UnrankedTensorType;
import org.mlir4j.ir.type.VectorType;

/** The builtin types that have no shape. */
final class TypeFunctions {
  private TypeFunctions() {}

  /** The builtin types but floats, and the classes of types that C can ask for. */
  enum Kind implements Each.Member {
    INTEGER("Integer", IntegerType.class),
    INDEX("Index", IndexType.class),
    NONE("None", NoneType.class),
    COMPLEX("Complex", ComplexType.class),
    VECTOR("Vector", VectorType.class),
    TENSOR("RankedTensor", RankedTensorType.class),
    UNRANKED_TENSOR("UnrankedTensor", UnrankedTensorType.class),
    MEMREF("MemRef", MemRefType.class),
    UNRANKED_MEMREF("UnrankedMemRef", UnrankedMemRefType.class),
    TUPLE("Tuple", TupleType.class),
    FUNCTION("Function", FunctionType.class),
    OPAQUE("Opaque", OpaqueType.class),
    ANY_FLOAT("Float", FloatType.class),
    ANY_SHAPED("Shaped", ShapedType.class),
    ANY_TENSOR("Tensor", TensorType.class);

    private final String spelling;
    private final Class<?> java;

    Kind(String spelling, Class<?> java) {
      this.spelling = spelling;
      this.java = java;
    }

    @Override
    public String spelling(String pattern) {
      return spelling;
    }
  }

  /**
   * The float types, some of which are spelled in another way where their identity is asked for.
   */
  enum Real implements Each.Member {
    F4E2M1FN,
    F6E2M3FN,
    F6E3M2FN,
    F8E5M2,
    F8E4M3,
    F8E4M3FN,
    F8E5M2FNUZ,
    F8E4M3FNUZ,
    F8E4M3B11FNUZ,
    F8E3M4,
    F8E8M0FNU,
    BF16,
    F16,
    TF32,
    F32,
    F64;

    FloatFormat format() {
      return FloatFormat.valueOf(name());
    }

    @Override
    public String spelling(String pattern) {
      if (format().width() > Byte.SIZE && !pattern.endsWith("TypeID")) {
        return name();
      }
      return this == TF32 ? "FloatTF32" : name().replaceFirst("F", "Float");
    }
  }

  @Each("mlirTypeIsA%s")
  static boolean is(Kind kind, Type type) {
    return kind.java.isInstance(type);
  }

  @Each(
      value = "mlir%sTypeGetName",
      without = {"Float", "Shaped", "Tensor"})
  static String name(Kind kind) {
    return "builtin." + kind.name().toLowerCase(Locale.ROOT);
  }

  @Each(
      value = "mlir%sTypeGetTypeID",
      without = {"Float", "Shaped", "Tensor"})
  static Pointer typeId(Kind kind) {
    return TypeId.of(kind.java.getName());
  }

  @Each("mlirTypeIsA%s")
  static boolean isFloat(Real real, Type type) {
    return type instanceof FloatType given && given.format() == real.format();
  }

  @Each("mlir%sTypeGetName")
  static String floatName(Real real) {
    return "builtin." + real.format().keyword();
  }

  @Each("mlir%sTypeGetTypeID")
  static Pointer floatTypeId(Real real) {
    return TypeId.of(real.format().keyword());
  }

  @Each("mlir%sTypeGet")
  static Type floatType(Real real, Context context) {
    return FloatType.get(context, real.format());
  }

  static Pointer mlirTypeGetTypeID(Type type) {
    return TypeId.of(
        switch (type) {
          case FloatType real -> real.format().keyword();
          case DialectType defined -> "!" + defined.definition().name();
          default -> type.getClass().getName();
        });
  }

  static @Nullable Type mlirTypeParseGet(Context context, String text, Session session) {
    return session.attempt(null, () -> context.parseType(text));
  }

  static Type mlirIntegerTypeGet(Context context, int width) {
    return context.integer(width);
  }

  static Type mlirIntegerTypeSignedGet(Context context, int width) {
    return IntegerType.get(context, width, IntegerType.Signedness.SIGNED);
  }

  static Type mlirIntegerTypeUnsignedGet(Context context, int width) {
    return IntegerType.get(context, width, IntegerType.Signedness.UNSIGNED);
  }

  static int mlirIntegerTypeGetWidth(IntegerType type) {
    return type.bitWidth();
  }

  static boolean mlirIntegerTypeIsSignless(IntegerType type) {
    return type.isSignless();
  }

  static boolean mlirIntegerTypeIsSigned(IntegerType type) {
    return type.signedness() == IntegerType.Signedness.SIGNED;
  }

  static boolean mlirIntegerTypeIsUnsigned(IntegerType type) {
    return type.isUnsigned();
  }

  static Type mlirIndexTypeGet(Context context) {
    return context.index();
  }

  static int mlirFloatTypeGetWidth(FloatType type) {
    return type.bitWidth();
  }

  static Type mlirNoneTypeGet(Context context) {
    return NoneType.get(context);
  }

  static Type mlirComplexTypeGet(Type element) {
    return ComplexType.get(element);
  }

  static Type mlirComplexTypeGetElementType(ComplexType type) {
    return type.elementType();
  }

  static Type mlirTupleTypeGet(Context context, List<Type> members) {
    return TupleType.get(context, members);
  }

  static long mlirTupleTypeGetNumTypes(TupleType type) {
    return type.members().size();
  }

  static Type mlirTupleTypeGetType(TupleType type, long position) {
    return at(type.members(), position);
  }

  static Type mlirFunctionTypeGet(Context context, List<Type> inputs, List<Type> results) {
    return FunctionType.get(context, inputs, results);
  }

  static long mlirFunctionTypeGetNumInputs(FunctionType type) {
    return type.inputs().size();
  }

  static long mlirFunctionTypeGetNumResults(FunctionType type) {
    return type.results().size();
  }

  static Type mlirFunctionTypeGetInput(FunctionType type, long position) {
    return at(type.inputs(), position);
  }

  static Type mlirFunctionTypeGetResult(FunctionType type, long position) {
    return at(type.results(), position);
  }

  static Type mlirOpaqueTypeGet(Context context, String dialect, byte[] text) {
    return OpaqueType.get(dialect, StringAttr.ofBytes(context, text));
  }

  static String mlirOpaqueTypeGetDialectNamespace(OpaqueType type) {
    return type.dialect();
  }

  static Text mlirOpaqueTypeGetData(OpaqueType type) {
    return new Text(type.text());
  }
}
