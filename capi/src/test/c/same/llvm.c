// Dialect/LLVM.h.
#include "../show.h"

static void testDebugInfo(void) {
  MlirAttribute name = STRING("name"), file, basic, derived, composite, unit, signature, subprogram, block, variable, module;
  MlirAttribute id = mlirDisctinctAttrCreate(mlirUnitAttrGet(context)), expression, annotation;
  SHOW(mlirLLVMDINullTypeAttrGet(context));
  SHOW(mlirLLVMDIFlagsAttrGet(context, 3));
  SHOW(file = mlirLLVMDIFileAttrGet(context, name, STRING("folder")));
  SHOW(expression = mlirLLVMDIExpressionAttrGet(context, LIST(MlirAttribute, mlirLLVMDIExpressionElemAttrGet(context, 6, 0, NULL),
      mlirLLVMDIExpressionElemAttrGet(context, 0x1001, LIST(uint64_t, 16, 5)))));
  SHOW(basic = mlirLLVMDIBasicTypeAttrGet(context, 0x24, name, 64, MlirLLVMTypeEncodingFloatT));
  SHOW(derived = mlirLLVMDIDerivedTypeAttrGet(context, 0x0f, name, basic, 64, 32, 16, 3, basic));
  SHOW(mlirLLVMDIDerivedTypeAttrGet(context, 0x0f, NONE, NONE, 0, 0, 0, -1, NONE));
  SHOW(mlirLLVMDIDerivedTypeAttrGetBaseType(derived));
  SHOW(mlirLLVMDICompositeTypeAttrGetRecSelf(id));
  SHOW(composite = mlirLLVMDICompositeTypeAttrGet(context, id, false, 1, name, file, 2, file, basic, 3, 128, 64, 1, &derived,
      expression, ATTRIBUTE("#llvm.di_expression<[DW_OP_lit1]>"), ATTRIBUTE("#llvm.di_expression<[DW_OP_lit2]>"),
      ATTRIBUTE("#llvm.di_expression<[DW_OP_lit3]>")));
  SHOW(unit = mlirLLVMDICompileUnitAttrGet(context, id, 0x1c, file, STRING("maker"), false, MlirLLVMDIEmissionKindLineTablesOnly,
      MlirLLVMDINameTableKindNone, STRING("split")));
  SHOW(signature = mlirLLVMDISubroutineTypeAttrGet(context, 0, LIST(MlirAttribute, mlirLLVMDINullTypeAttrGet(context), basic)));
  SHOW(annotation = mlirLLVMDIAnnotationAttrGet(context, name, STRING("value")));
  SHOW(mlirLLVMDISubprogramAttrGetRecSelf(id));
  SHOW(subprogram = mlirLLVMDISubprogramAttrGet(context, NONE, false, id, unit, file, name, STRING("_name"), file, 10, 11, 24,
      signature, 1, &basic, 1, &annotation));
  SHOW(mlirLLVMDISubprogramAttrGetScope(subprogram));
  SHOW(mlirLLVMDISubprogramAttrGetLine(subprogram));
  SHOW(mlirLLVMDISubprogramAttrGetScopeLine(subprogram));
  SHOW(mlirLLVMDISubprogramAttrGetCompileUnit(subprogram));
  SHOW(mlirLLVMDISubprogramAttrGetFile(subprogram));
  SHOW(mlirLLVMDISubprogramAttrGetType(subprogram));
  SHOW(block = mlirLLVMDILexicalBlockAttrGet(context, file, file, 4, 5));
  SHOW(mlirLLVMDILexicalBlockFileAttrGet(context, block, file, 6));
  SHOW(variable = mlirLLVMDILocalVariableAttrGet(context, block, name, file, 7, 1, 32, basic, 64));
  SHOW(mlirLLVMDIStringTypeAttrGet(context, 0x12, name, 80, 8, variable, expression, ATTRIBUTE("#llvm.di_expression<[DW_OP_lit1]>"),
      MlirLLVMTypeEncodingUTF));
  SHOW(module = mlirLLVMDIModuleAttrGet(context, file, file, name, STRING("macros"), STRING("path"), STRING("notes"), 8, true));
  SHOW(mlirLLVMDIModuleAttrGetScope(module));
  SHOW(mlirLLVMDIImportedEntityAttrGet(context, 0x3a, file, module, file, 9, name, 1, &basic));
}

static void testStructs(MlirType i8, MlirType pointer) {
  MlirType node = mlirLLVMStructTypeIdentifiedGet(context, TEXT("node"));
  SHOW(mlirLLVMStructTypeIsOpaque(node));
  SHOW(mlirLLVMStructTypeSetBody(node, LIST(MlirType, i8, pointer), false));
  SHOW(mlirLLVMStructTypeSetBody(node, LIST(MlirType, i8, pointer), false));
  SHOW(mlirLLVMStructTypeSetBody(node, 1, &i8, false));
  MlirType all[] = {node, mlirLLVMStructTypeIdentifiedNewGet(context, TEXT("node"), 1, &i8, true),
                    mlirLLVMStructTypeLiteralGet(context, 1, &node, true), mlirLLVMStructTypeOpaqueGet(context, TEXT("hidden"))};
  for (intptr_t n = 0; n < COUNT(all); n++) SHOW(all[n]);
  FOR_EACH(all, mlirLLVMStructTypeIsLiteral(each));
  FOR_EACH(all, mlirLLVMStructTypeIsPacked(each));
  FOR_EACH(all, mlirLLVMStructTypeIsOpaque(each));
  SHOW(mlirLLVMStructTypeGetIdentifier(all[1]));
  SHOW(mlirLLVMStructTypeGetElementType(node, mlirLLVMStructTypeGetNumElementTypes(node) - 1));
  SHOW(mlirLLVMStructTypeLiteralGetChecked(nowhere, 1, &i8, false));
  SHOW(mlirLLVMStructTypeLiteralGetChecked(nowhere, LIST(MlirType, mlirLLVMVoidTypeGet(context)), false));
  MlirType kinds[] = {i8, pointer, node};
  FOR_EACH(kinds, mlirTypeIsALLVMPointerType(each) + 2 * mlirTypeIsALLVMStructType(each));
  FOR_EACH(kinds, mlirTypeIDEqual(mlirTypeGetTypeID(each), mlirLLVMPointerTypeGetTypeID()));
  FOR_EACH(kinds, mlirTypeIDEqual(mlirTypeGetTypeID(each), mlirLLVMStructTypeGetTypeID()));
}

void testLlvm(void) {
  MlirType i8 = TYPE("i8"), pointer = mlirLLVMPointerTypeGet(context, 5), array, function;
  SHOW(mlirLLVMPointerTypeGetAddressSpace(pointer));
  SHOW(array = mlirLLVMArrayTypeGet(pointer, 4000000000u));
  SHOW(mlirLLVMArrayTypeGetElementType(array));
  SHOW(function = mlirLLVMFunctionTypeGet(mlirLLVMVoidTypeGet(context), LIST(MlirType, i8, pointer), true));
  SHOW(mlirLLVMFunctionTypeGetInput(function, mlirLLVMFunctionTypeGetNumInputs(function) - 1));
  SHOW(mlirLLVMFunctionTypeGetReturnType(function));
  MlirLLVMCConv conventions[] = {MlirLLVMCConvC, MlirLLVMCConvCold, MlirLLVMCConvSwiftTail, MlirLLVMCConvPTX_Kernel, MlirLLVMCConvWin64};
  for (intptr_t i = 0; i < COUNT(conventions); i++) SHOW(mlirLLVMCConvAttrGet(context, conventions[i]));
  for (int linkage = 0; linkage <= 10; linkage++) SHOW(mlirLLVMLinkageAttrGet(context, linkage));
  SHOW(mlirLLVMComdatAttrGet(context, MlirLLVMComdatLargest));
#define NAME(Kind) SHOW(mlirLLVM##Kind##GetName());
  NAME(PointerType) NAME(VoidType) NAME(ArrayType) NAME(FunctionType) NAME(StructType) NAME(CConvAttr) NAME(ComdatAttr)
  NAME(LinkageAttr) NAME(DINullTypeAttr) NAME(DIExpressionElemAttr) NAME(DIExpressionAttr) NAME(DIBasicTypeAttr)
  NAME(DICompositeTypeAttr) NAME(DIDerivedTypeAttr) NAME(DIStringTypeAttr) NAME(DIFileAttr) NAME(DICompileUnitAttr)
  NAME(DIFlagsAttr) NAME(DILexicalBlockAttr) NAME(DILexicalBlockFileAttr) NAME(DILocalVariableAttr) NAME(DISubprogramAttr)
  NAME(DIAnnotationAttr) NAME(DISubroutineTypeAttr) NAME(DIModuleAttr) NAME(DIImportedEntityAttr)
  testStructs(i8, pointer);
  testDebugInfo();
}
