package org.mlir4j.capi;

import static org.mlir4j.capi.Positions.at;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.ParametricDefinition;
import org.mlir4j.ir.definition.PropertyField;
import org.mlir4j.ir.location.Location;
import org.mlir4j.llvm.attribute.ComdatKind;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.llvm.type.VoidType;

/** The types and enums of Dialect/LLVM.h. */
final class LlvmFunctions {
  private LlvmFunctions() {}

  /** The types and attributes whose names C can ask for. */
  enum Named implements Each.Member {
    PTR("PointerType"),
    VOID("VoidType"),
    ARRAY("ArrayType"),
    FUNC("FunctionType"),
    STRUCT("StructType"),
    CCONV("CConvAttr"),
    LINKAGE("LinkageAttr"),
    DI_NULL_TYPE("DINullTypeAttr"),
    DI_EXPRESSION_ELEM("DIExpressionElemAttr"),
    DI_EXPRESSION("DIExpressionAttr"),
    DI_BASIC_TYPE("DIBasicTypeAttr"),
    DI_COMPOSITE_TYPE("DICompositeTypeAttr"),
    DI_DERIVED_TYPE("DIDerivedTypeAttr"),
    DI_STRING_TYPE("DIStringTypeAttr"),
    DI_FILE("DIFileAttr"),
    DI_COMPILE_UNIT("DICompileUnitAttr"),
    DI_LEXICAL_BLOCK("DILexicalBlockAttr"),
    DI_LEXICAL_BLOCK_FILE("DILexicalBlockFileAttr"),
    DI_LOCAL_VARIABLE("DILocalVariableAttr"),
    DI_SUBPROGRAM("DISubprogramAttr"),
    DI_ANNOTATION("DIAnnotationAttr"),
    DI_SUBROUTINE_TYPE("DISubroutineTypeAttr"),
    DI_MODULE("DIModuleAttr"),
    DI_IMPORTED_ENTITY("DIImportedEntityAttr"),
    COMDAT("ComdatAttr");

    private final String spelling;

    Named(String spelling) {
      this.spelling = spelling;
    }

    @Override
    public String spelling(String pattern) {
      return spelling;
    }
  }

  @Each("mlirLLVM%sGetName")
  static String name(Named named) {
    return "llvm." + named.name().toLowerCase(Locale.ROOT);
  }

  static Type mlirLLVMPointerTypeGet(Context context, int addressSpace) {
    return PointerType.get(context, addressSpace);
  }

  static Pointer mlirLLVMPointerTypeGetTypeID() {
    return TypeId.of("!" + name(Named.PTR));
  }

  static boolean mlirTypeIsALLVMPointerType(Type type) {
    return type instanceof PointerType;
  }

  static int mlirLLVMPointerTypeGetAddressSpace(PointerType type) {
    return type.addressSpace();
  }

  static Type mlirLLVMVoidTypeGet(Context context) {
    return VoidType.get(context);
  }

  static Type mlirLLVMArrayTypeGet(Type element, int length) {
    return ArrayType.get(element, Integer.toUnsignedLong(length));
  }

  static Type mlirLLVMArrayTypeGetElementType(ArrayType type) {
    return type.elementType();
  }

  static Type mlirLLVMFunctionTypeGet(Type result, List<Type> parameters, boolean variadic) {
    return LlvmFunctionType.get(result, parameters, variadic);
  }

  static long mlirLLVMFunctionTypeGetNumInputs(LlvmFunctionType type) {
    return type.parameters().size();
  }

  static Type mlirLLVMFunctionTypeGetInput(LlvmFunctionType type, long position) {
    return at(type.parameters(), position);
  }

  static Type mlirLLVMFunctionTypeGetReturnType(LlvmFunctionType type) {
    return type.returnType();
  }

  static boolean mlirTypeIsALLVMStructType(Type type) {
    return type instanceof StructType;
  }

  static Pointer mlirLLVMStructTypeGetTypeID() {
    return TypeId.of("!" + name(Named.STRUCT));
  }

  static boolean mlirLLVMStructTypeIsLiteral(StructType type) {
    return type.name() == null;
  }

  static long mlirLLVMStructTypeGetNumElementTypes(StructType type) {
    return type.fields().size();
  }

  static Type mlirLLVMStructTypeGetElementType(StructType type, long position) {
    return at(type.fields(), position);
  }

  static boolean mlirLLVMStructTypeIsPacked(StructType type) {
    return type.isPacked();
  }

  static Text mlirLLVMStructTypeGetIdentifier(StructType type) {
    return new Text(Objects.requireNonNullElse(type.name(), StringAttr.get(type.context(), "")));
  }

  static boolean mlirLLVMStructTypeIsOpaque(StructType type) {
    return type.isOpaque();
  }

  static Type mlirLLVMStructTypeLiteralGet(Context context, List<Type> fields, boolean packed) {
    return StructType.literal(context, fields, packed);
  }

  static @Nullable Type mlirLLVMStructTypeLiteralGetChecked(
      Location location, List<Type> fields, boolean packed) {
    return Session.checked(location, () -> StructType.literal(location.context(), fields, packed));
  }

  static Type mlirLLVMStructTypeIdentifiedGet(Context context, String name) {
    return StructType.identified(context, name);
  }

  static Type mlirLLVMStructTypeIdentifiedNewGet(
      Context context, String name, List<Type> fields, boolean packed) {
    synchronized (Session.of(context)) {
      StructType type = StructType.identified(context, name);
      for (int suffix = 1; type.isDefined(); suffix++) {
        type = StructType.identified(context, name + "." + suffix);
      }
      return type.define(fields, packed);
    }
  }

  static Type mlirLLVMStructTypeOpaqueGet(Context context, String name) {
    StructType type = StructType.identified(context, name);
    return type.isDefined() ? type : type.defineOpaque();
  }

  static boolean mlirLLVMStructTypeSetBody(StructType type, List<Type> fields, boolean packed) {
    try {
      type.define(fields, packed);
      return true;
    } catch (MlirException _) {
      return false;
    }
  }

  /** The attribute of these parameters, in its definition's order. An {@code int} has no sign. */
  static Attribute attribute(Context context, Named kind, @Nullable Object... values) {
    ParametricDefinition definition = context.attributeDefinition(name(kind));
    @Nullable Attribute[] stored = new Attribute[definition.parameters().size()];
    for (int i = 0; i < values.length; i++) {
      PropertyField parameter = definition.parameters().get(i);
      stored[i] =
          switch (values[i]) {
            case null -> null;
            case Attribute attribute -> attribute;
            case Optional<?> optional -> (Attribute) optional.orElse(null);
            case Integer number -> parameter.encode(Integer.toUnsignedLong(number));
            case Object value -> parameter.encode(value);
          };
    }
    return (Attribute) definition.get(stored);
  }

  static Attribute mlirLLVMCConvAttrGet(Context context, int convention) {
    return attribute(context, Named.CCONV, convention);
  }

  static Attribute mlirLLVMLinkageAttrGet(Context context, int linkage) {
    return attribute(context, Named.LINKAGE, linkage);
  }

  static Attribute mlirLLVMComdatAttrGet(Context context, int kind) {
    return attribute(context, Named.COMDAT, at(List.of(ComdatKind.values()), kind));
  }
}
