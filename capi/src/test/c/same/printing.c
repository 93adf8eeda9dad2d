// Text and bytecode, symbol tables, and the inference of result types.
#include "../show.h"

static char bytes[4096];

static void collect(MlirStringRef piece, void *length) {
  memcpy(bytes + *(size_t *)length, piece.data, piece.length);
  *(size_t *)length += piece.length;
}

static void testElidedResource(void) {
  MlirModule module = MODULE("module attributes {my.r = dense_resource<r> : tensor<4xi8>} {}\n"
                             "{-# dialect_resources: {builtin: {r: \"0x0100000001020304\"}} #-}");
  MlirOpPrintingFlags flags = mlirOpPrintingFlagsCreate();
  for (int limit = 100; limit > 0; limit -= 98) {
    size_t length = 0;
    mlirOpPrintingFlagsElideLargeResourceString(flags, limit);
    mlirOperationPrintWithFlags(mlirModuleGetOperation(module), flags, collect, &length);
    bytes[length] = 0;
    SHOW(strstr(bytes, "01020304") != NULL);
  }
  mlirOpPrintingFlagsDestroy(flags);
  mlirModuleDestroy(module);
}

void testPrinting(void) {
  testElidedResource();
  MlirModule module = MODULE(
      "func.func @f(%x: i32 loc(\"x\")) -> tensor<4xi8> attributes {my.map = affine_map<(i) -> (i + 1)>} {\n"
      "  %c = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8> loc(\"c\")\n"
      "  return %c : tensor<4xi8> loc(\"r\")\n} loc(\"f\")");
  MlirOperation top = mlirModuleGetOperation(module), function = firstIn(top), constant = firstIn(function);
  mlirOperationSetLocation(top, nowhere);
  MlirOpPrintingFlags flags;
#define WITH(setting) \
  flags = mlirOpPrintingFlagsCreate(), setting, puts(#setting), mlirOperationPrintWithFlags(top, flags, put, NULL), \
  mlirOpPrintingFlagsDestroy(flags);
  WITH(mlirOpPrintingFlagsElideLargeElementsAttrs(flags, 2))
  WITH(mlirOpPrintingFlagsEnableDebugInfo(flags, true, false))
  WITH(mlirOpPrintingFlagsPrintGenericOpForm(flags))
  WITH(mlirOpPrintingFlagsUseLocalScope(flags))
  WITH(mlirOpPrintingFlagsAssumeVerified(flags))
  WITH(mlirOpPrintingFlagsSkipRegions(flags))
  SHOW(function);
  mlirOperationDump(constant);

  flags = mlirOpPrintingFlagsCreate();
  MlirValue value = mlirOperationGetResult(constant, 0);
  MlirAsmState states[] = {mlirAsmStateCreateForOperation(function, flags), mlirAsmStateCreateForValue(value, flags)};
  for (intptr_t i = 0; i < COUNT(states); i++) {
    mlirValuePrintAsOperand(value, states[i], put, NULL), puts("");
    mlirOperationPrintWithState(constant, states[i], put, NULL), puts("");
    mlirAsmStateDestroy(states[i]);
  }
  mlirOpPrintingFlagsDestroy(flags);
  mlirModuleDestroy(module);

  module = MODULE("func.func private @g(i32)");
  top = mlirModuleGetOperation(module);
  size_t length = 0;
  mlirOperationWriteBytecode(top, collect, &length);
  MlirOperation again = mlirOperationCreateParse(context, mlirStringRefCreate(bytes, length), TEXT("bytes"));
  SHOW(again);
  mlirOperationDestroy(again);
  MlirBytecodeWriterConfig config = mlirBytecodeWriterConfigCreate();
  for (int version = 1; version < 100; version += 98) {
    length = 0;
    mlirBytecodeWriterConfigDesiredEmitVersion(config, version);
    SHOW(mlirOperationWriteBytecodeWithConfig(top, config, collect, &length));
    SHOW(bytes[4]);
  }
  mlirBytecodeWriterConfigDestroy(config);
  mlirModuleDestroy(module);
}

static void visitTable(MlirOperation op, bool allUsesVisible, void *unused) {
  SHOW(mlirOperationGetAttributeByName(op, mlirSymbolTableGetSymbolAttributeName())), SHOW(allUsesVisible);
}

void testSymbols(void) {
  MlirModule module = MODULE(
      "func.func private @f()\nfunc.func @g() { call @f() : () -> () return }\n"
      "module @open {}\nmodule @closed attributes {sym_visibility = \"private\"} {}");
  MlirOperation top = mlirModuleGetOperation(module);
  MlirSymbolTable table = mlirSymbolTableCreate(top);
  MlirOperation f = mlirSymbolTableLookup(table, TEXT("f"));
  SHOW(mlirSymbolTableIsNull(mlirSymbolTableCreate(f)));
  SHOW(mlirOperationGetAttributeByName(f, mlirSymbolTableGetVisibilityAttributeName()));
  SHOW(mlirSymbolTableLookup(table, TEXT("h")));
  SHOW(mlirSymbolTableInsert(table, mlirOperationClone(f)));
  SHOW(mlirSymbolTableReplaceAllSymbolUses(TEXT("f"), TEXT("f_0"), top));
  mlirSymbolTableErase(table, f);
  mlirSymbolTableDestroy(table);
  SHOW(module);
  mlirSymbolTableWalkSymbolTables(top, false, visitTable, NULL);
  mlirModuleDestroy(module);
}

static void showTypes(intptr_t count, MlirType *types, void *unused) {
  for (intptr_t i = 0; i < count; i++) SHOW(types[i]);
}

static MlirOperation infer(const char *name, intptr_t count, MlirValue *operands, const char *key, const char *value) {
  MlirOperationState state = mlirOperationStateGet(TEXT(name), nowhere);
  mlirOperationStateAddOperands(&state, count, operands);
  if (key) mlirOperationStateAddAttributes(&state, LIST(MlirNamedAttribute, named(key, ATTRIBUTE(value))));
  mlirOperationStateEnableResultTypeInference(&state);
  return mlirOperationCreate(&state);
}

void testInference(void) {
  MlirOperation constant = infer("arith.constant", 0, NULL, "value", "dense<1> : vector<4xi8>");
  MlirValue twice[] = {mlirOperationGetResult(constant, 0), mlirOperationGetResult(constant, 0)};
  MlirOperation compare = infer("arith.cmpi", 2, twice, "predicate", "0");
  SHOW(mlirValueGetType(mlirOperationGetResult(compare, 0)));
  SHOW(infer("arith.extsi", 1, twice, NULL, NULL));
  SHOW(infer("my.unknown", 1, twice, NULL, NULL));
  MlirTypeID plain = mlirInferTypeOpInterfaceTypeID(), shaped = mlirInferShapedTypeOpInterfaceTypeID();
  SHOW(mlirOperationImplementsInterface(compare, plain));
  SHOW(mlirOperationImplementsInterface(compare, shaped));
  const char *names[] = {"arith.addi", "arith.select", "arith.extsi", "llvm.return", "llvm.icmp", "llvm.load", "my.unknown"};
  FOR_EACH(names, mlirOperationImplementsInterfaceStatic(TEXT(each), context, plain));
  SHOW(mlirInferTypeOpInterfaceInferReturnTypes(TEXT("arith.addi"), context, nowhere, 2, twice, NONE, NULL, 0, NULL, showTypes, NULL));
  SHOW(mlirInferTypeOpInterfaceInferReturnTypes(TEXT("my.unknown"), context, nowhere, 2, twice, NONE, NULL, 0, NULL, showTypes, NULL));
  SHOW(mlirInferShapedTypeOpInterfaceInferReturnTypes(TEXT("my.unknown"), context, nowhere, 2, twice, NONE, NULL, 0, NULL, NULL, NULL));
  mlirOperationDestroy(compare);
  mlirOperationDestroy(constant);
}
