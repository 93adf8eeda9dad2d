package org.mlir4j.capi;

import static org.mlir4j.capi.LlvmFunctions.attribute;
import static org.mlir4j.capi.Positions.at;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mlir4j.capi.LlvmFunctions.Named;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.debug.DIDerivedTypeAttr;
import org.mlir4j.llvm.debug.DIExpressionStepAttr;
import org.mlir4j.llvm.debug.DIModuleAttr;
import org.mlir4j.llvm.debug.DINodeAttr;
import org.mlir4j.llvm.debug.DIScopeAttr;
import org.mlir4j.llvm.debug.DISubprogramAttr;
import org.mlir4j.llvm.debug.DITypeAttr;
import org.mlir4j.llvm.debug.DwarfNumbers;
import org.mlir4j.llvm.debug.EmissionKind;
import org.mlir4j.llvm.debug.NameTableKind;

/** The debug-info attributes of Dialect/LLVM.h. Their definitions check the parameters. */
final class DebugInfoFunctions {
  private DebugInfoFunctions() {}

  /** DWARF's name for a number, of which 0 stands for none. */
  private static @Nullable String name(DwarfNumbers family, int number) {
    return number == 0 ? null : family.name(Integer.toUnsignedLong(number));
  }

  static Attribute mlirLLVMDIFlagsAttrGet(Context context, long flags) {
    return IntegerAttr.get(context.i32(), flags);
  }

  static String mlirLLVMDIFlagsAttrGetName() {
    return AttributeFunctions.name(AttributeFunctions.Kind.INTEGER);
  }

  static Attribute mlirLLVMDINullTypeAttrGet(Context context) {
    return attribute(context, Named.DI_NULL_TYPE);
  }

  static Attribute mlirLLVMDIExpressionElemAttrGet(Context context, int opcode, long[] numbers) {
    String name = DwarfNumbers.OPCODES.name(opcode);
    List<Attribute> arguments = new ArrayList<>();
    for (long number : numbers) {
      boolean isEncoding = name.equals("DW_OP_LLVM_convert") && arguments.size() == 1;
      arguments.add(
          isEncoding
              ? StringAttr.get(context, DwarfNumbers.ENCODINGS.name(number))
              : IntegerAttr.get(context.i64(), number));
    }
    return attribute(context, Named.DI_EXPRESSION_ELEM, name, arguments);
  }

  static Attribute mlirLLVMDIExpressionAttrGet(Context context, List<DIExpressionStepAttr> steps) {
    return attribute(context, Named.DI_EXPRESSION, steps);
  }

  static Attribute mlirLLVMDIBasicTypeAttrGet(
      Context context, int tag, Optional<Attribute> name, long size, int encoding) {
    return attribute(
        context,
        Named.DI_BASIC_TYPE,
        name(DwarfNumbers.TAGS, tag),
        name,
        size,
        name(DwarfNumbers.ENCODINGS, encoding));
  }

  static Attribute mlirLLVMDICompositeTypeAttrGetRecSelf(DistinctAttr id) {
    return attribute(id.context(), Named.DI_COMPOSITE_TYPE, id, true);
  }

  static Attribute mlirLLVMDICompositeTypeAttrGet(
      Context context,
      Optional<Attribute> id,
      boolean isSelf,
      int tag,
      Optional<Attribute> name,
      Optional<Attribute> file,
      int line,
      Optional<Attribute> scope,
      Optional<Attribute> base,
      long flags,
      long size,
      long alignment,
      List<DINodeAttr> elements,
      Optional<Attribute> dataLocation,
      Optional<Attribute> rank,
      Optional<Attribute> allocated,
      Optional<Attribute> associated) {
    return attribute(
        context,
        Named.DI_COMPOSITE_TYPE,
        id,
        isSelf,
        name(DwarfNumbers.TAGS, tag),
        name,
        file,
        line,
        scope,
        base,
        mlirLLVMDIFlagsAttrGet(context, flags),
        size,
        alignment,
        dataLocation,
        rank,
        allocated,
        associated,
        elements);
  }

  static Attribute mlirLLVMDIDerivedTypeAttrGet(
      Context context,
      int tag,
      Optional<Attribute> name,
      Optional<Attribute> base,
      long size,
      int alignment,
      long offset,
      long addressSpace,
      Optional<Attribute> extra) {
    return attribute(
        context,
        Named.DI_DERIVED_TYPE,
        name(DwarfNumbers.TAGS, tag),
        name,
        base,
        size,
        alignment,
        offset,
        addressSpace < 0 ? null : addressSpace,
        extra);
  }

  static @Nullable DITypeAttr mlirLLVMDIDerivedTypeAttrGetBaseType(DIDerivedTypeAttr type) {
    return type.baseType();
  }

  static Attribute mlirLLVMDIStringTypeAttrGet(
      Context context,
      int tag,
      Optional<Attribute> name,
      long size,
      int alignment,
      Optional<Attribute> length,
      Optional<Attribute> lengthExpression,
      Optional<Attribute> locationExpression,
      int encoding) {
    return attribute(
        context,
        Named.DI_STRING_TYPE,
        name(DwarfNumbers.TAGS, tag),
        name,
        size,
        alignment,
        length,
        lengthExpression,
        locationExpression,
        name(DwarfNumbers.ENCODINGS, encoding));
  }

  static Attribute mlirLLVMDIFileAttrGet(Context context, Attribute name, Attribute directory) {
    return attribute(context, Named.DI_FILE, name, directory);
  }

  static Attribute mlirLLVMDICompileUnitAttrGet(
      Context context,
      Attribute id,
      int language,
      Attribute file,
      Optional<Attribute> producer,
      boolean optimized,
      int emission,
      int nameTable,
      Optional<Attribute> splitFile) {
    return attribute(
        context,
        Named.DI_COMPILE_UNIT,
        id,
        DwarfNumbers.LANGUAGES.name(language),
        file,
        producer,
        optimized,
        at(List.of(EmissionKind.values()), emission),
        at(List.of(NameTableKind.values()), nameTable),
        splitFile);
  }

  static Attribute mlirLLVMDILexicalBlockAttrGet(
      Context context, Attribute scope, Optional<Attribute> file, int line, int column) {
    return attribute(context, Named.DI_LEXICAL_BLOCK, scope, file, line, column);
  }

  static Attribute mlirLLVMDILexicalBlockFileAttrGet(
      Context context, Attribute scope, Optional<Attribute> file, int discriminator) {
    return attribute(context, Named.DI_LEXICAL_BLOCK_FILE, scope, file, discriminator);
  }

  static Attribute mlirLLVMDILocalVariableAttrGet(
      Context context,
      Attribute scope,
      Optional<Attribute> name,
      Optional<Attribute> file,
      int line,
      int argument,
      int alignment,
      Optional<Attribute> type,
      long flags) {
    return attribute(
        context,
        Named.DI_LOCAL_VARIABLE,
        scope,
        name,
        file,
        line,
        argument,
        alignment,
        type,
        mlirLLVMDIFlagsAttrGet(context, flags));
  }

  static Attribute mlirLLVMDISubprogramAttrGetRecSelf(DistinctAttr id) {
    return attribute(id.context(), Named.DI_SUBPROGRAM, id, true);
  }

  static Attribute mlirLLVMDISubprogramAttrGet(
      Context context,
      Optional<Attribute> recursiveId,
      boolean isSelf,
      Optional<Attribute> id,
      Optional<Attribute> unit,
      Optional<Attribute> scope,
      Optional<Attribute> name,
      Optional<Attribute> linkageName,
      Optional<Attribute> file,
      int line,
      int scopeLine,
      long flags,
      Optional<Attribute> type,
      List<DINodeAttr> retained,
      List<DINodeAttr> annotations) {
    return attribute(
        context,
        Named.DI_SUBPROGRAM,
        recursiveId,
        isSelf,
        id,
        unit,
        scope,
        name,
        linkageName,
        file,
        line,
        scopeLine,
        mlirLLVMDIFlagsAttrGet(context, flags),
        type,
        retained,
        annotations);
  }

  static @Nullable DIScopeAttr mlirLLVMDISubprogramAttrGetScope(DISubprogramAttr subprogram) {
    return subprogram.scope();
  }

  static int mlirLLVMDISubprogramAttrGetLine(DISubprogramAttr subprogram) {
    return (int) subprogram.line();
  }

  static int mlirLLVMDISubprogramAttrGetScopeLine(DISubprogramAttr subprogram) {
    return (int) subprogram.scopeLine();
  }

  static @Nullable Attribute mlirLLVMDISubprogramAttrGetCompileUnit(DISubprogramAttr subprogram) {
    return subprogram.compileUnit();
  }

  static @Nullable Attribute mlirLLVMDISubprogramAttrGetFile(DISubprogramAttr subprogram) {
    return subprogram.file();
  }

  static @Nullable Attribute mlirLLVMDISubprogramAttrGetType(DISubprogramAttr subprogram) {
    return subprogram.type();
  }

  static Attribute mlirLLVMDIAnnotationAttrGet(Context context, Attribute name, Attribute value) {
    return attribute(context, Named.DI_ANNOTATION, name, value);
  }

  static Attribute mlirLLVMDISubroutineTypeAttrGet(
      Context context, int convention, List<DITypeAttr> types) {
    return attribute(
        context, Named.DI_SUBROUTINE_TYPE, name(DwarfNumbers.CONVENTIONS, convention), types);
  }

  static Attribute mlirLLVMDIModuleAttrGet(
      Context context,
      Optional<Attribute> file,
      Optional<Attribute> scope,
      Optional<Attribute> name,
      Optional<Attribute> macros,
      Optional<Attribute> includePath,
      Optional<Attribute> notes,
      int line,
      boolean isDeclaration) {
    return attribute(
        context,
        Named.DI_MODULE,
        file,
        scope,
        name,
        macros,
        includePath,
        notes,
        line,
        isDeclaration);
  }

  static @Nullable DIScopeAttr mlirLLVMDIModuleAttrGetScope(DIModuleAttr module) {
    return module.scope();
  }

  static Attribute mlirLLVMDIImportedEntityAttrGet(
      Context context,
      int tag,
      Attribute scope,
      Attribute entity,
      Optional<Attribute> file,
      int line,
      Optional<Attribute> name,
      List<DINodeAttr> elements) {
    return attribute(
        context,
        Named.DI_IMPORTED_ENTITY,
        name(DwarfNumbers.TAGS, tag),
        scope,
        entity,
        file,
        line,
        name,
        elements);
  }
}
