// What the tests share. SHOW prints each expression beside its value, whatever its type.
#pragma once
#include <mlir-c/AffineExpr.h>
#include <mlir-c/AffineMap.h>
#include <mlir-c/BuiltinAttributes.h>
#include <mlir-c/BuiltinTypes.h>
#include <mlir-c/Conversion.h>
#include <mlir-c/Diagnostics.h>
#include <mlir-c/Dialect/LLVM.h>
#include <mlir-c/ExecutionEngine.h>
#include <mlir-c/IR.h>
#include <mlir-c/IntegerSet.h>
#include <mlir-c/Interfaces.h>
#include <mlir-c/Pass.h>
#include <mlir-c/RegisterEverything.h>
#include <mlir-c/Support.h>
#include <mlir-c/Transforms.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A context with every dialect registered, and its unknown location.
extern MlirContext context;
extern MlirLocation nowhere;

#define TEXT mlirStringRefCreateFromCString
#define TYPE(text) mlirTypeParseGet(context, TEXT(text))
#define ATTRIBUTE(text) mlirAttributeParseGet(context, TEXT(text))
#define STRING(text) mlirStringAttrGet(context, TEXT(text))
#define MODULE(text) mlirModuleCreateParse(context, TEXT(text))
#define NONE mlirAttributeGetNull()
#define COUNT(array) (intptr_t)(sizeof array / sizeof *array)

// Two arguments: a count and an array.
#define LIST(type, ...) COUNT(((type[]){__VA_ARGS__})), (type[]){__VA_ARGS__}

static inline void put(MlirStringRef text, void *unused) { fwrite(text.data, 1, text.length, stdout); }
static inline void showText(MlirStringRef text) { put(text, NULL); }
static inline void showInteger(long long number) { printf("%lld", number); }
static inline void showReal(double number) { printf("%a", number); }
static inline void showResult(MlirLogicalResult result) { printf(result.value ? "success" : "failure"); }
static inline void showIdentifier(MlirIdentifier name) { showText(mlirIdentifierStr(name)); }
static inline void showDialect(MlirDialect dialect) { showText(dialect.ptr ? mlirDialectGetNamespace(dialect) : TEXT("null")); }
static inline void showContext(MlirContext given) { printf(mlirContextEqual(given, context) ? "the context" : "another context"); }

#define PRINTABLE(Kind) \
  static inline void show##Kind(Mlir##Kind handle) { handle.ptr ? mlir##Kind##Print(handle, put, NULL) : (void)printf("null"); }
PRINTABLE(Type) PRINTABLE(Attribute) PRINTABLE(Location) PRINTABLE(Operation) PRINTABLE(Block) PRINTABLE(Value)
PRINTABLE(AffineExpr) PRINTABLE(AffineMap) PRINTABLE(IntegerSet)

static inline void showModule(MlirModule module) { showOperation(module.ptr ? mlirModuleGetOperation(module) : (MlirOperation){0}); }
static inline void showNamed(MlirNamedAttribute named) { showIdentifier(named.name), printf(": "), showAttribute(named.attribute); }

#define SHOW_AS(label, value) \
  printf("%s = ", label), \
  _Generic(value, MlirStringRef: showText, MlirLogicalResult: showResult, MlirIdentifier: showIdentifier, \
           MlirDialect: showDialect, MlirContext: showContext, MlirType: showType, MlirAttribute: showAttribute, \
           MlirLocation: showLocation, MlirOperation: showOperation, MlirBlock: showBlock, MlirValue: showValue, \
           MlirAffineExpr: showAffineExpr, MlirAffineMap: showAffineMap, MlirIntegerSet: showIntegerSet, \
           MlirModule: showModule, MlirNamedAttribute: showNamed, float: showReal, double: showReal, \
           default: showInteger)(value), \
  puts("")
#define SHOW(...) SHOW_AS(#__VA_ARGS__, (__VA_ARGS__))

// Prints one digit for each element of an array, which the expression calls `each`.
#define FOR_EACH(array, test) do { \
    printf("%s: ", #test); \
    for (intptr_t i = 0; i < COUNT(array); i++) { __auto_type each = array[i]; printf("%d", (int)(test)); } \
    puts(""); \
  } while (0)

static inline MlirOperation firstIn(MlirOperation op) {
  return mlirBlockGetFirstOperation(mlirRegionGetFirstBlock(mlirOperationGetRegion(op, 0)));
}

static inline MlirNamedAttribute named(const char *name, MlirAttribute value) {
  return mlirNamedAttributeGet(mlirIdentifierGet(context, TEXT(name)), value);
}
