// Contexts, dialects, locations, diagnostics, Support.h and threads.
#include "../show.h"
#include <pthread.h>

#define DIALECT(name) { \
    MlirDialectHandle mlirGetDialectHandle__##name##__(void), handle = mlirGetDialectHandle__##name##__(); \
    SHOW(mlirDialectHandleGetNamespace(handle)); \
    SHOW(mlirDialectHandleLoadDialect(handle, context)); \
  }

static void testDialects(void) {
  MlirContext other = mlirContextCreate();
  SHOW(other);
  SHOW(mlirContextGetAllowUnregisteredDialects(other));
  SHOW(mlirContextGetAllowUnregisteredDialects(context));
  SHOW(mlirContextGetNumRegisteredDialects(other));
  SHOW(mlirContextGetNumLoadedDialects(other));
  MlirDialectHandle mlirGetDialectHandle__ub__(void), mlirGetDialectHandle__dlti__(void);
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirDialectHandleInsertDialect(mlirGetDialectHandle__ub__(), registry);
  mlirContextAppendDialectRegistry(other, registry);
  mlirDialectRegistryDestroy(registry);
  mlirDialectHandleRegisterDialect(mlirGetDialectHandle__dlti__(), other);
  SHOW(mlirContextGetNumRegisteredDialects(other));
  mlirContextLoadAllAvailableDialects(other);
  SHOW(mlirContextGetNumLoadedDialects(other));
  SHOW(mlirContextIsRegisteredOperation(other, TEXT("ub.poison")));
  SHOW(mlirContextIsRegisteredOperation(other, TEXT("ub.antidote")));
  SHOW(mlirContextGetOrLoadDialect(other, TEXT("nothing")));
  MlirDialect ub = mlirContextGetOrLoadDialect(context, TEXT("ub"));
  SHOW(mlirDialectGetContext(ub));
  SHOW(mlirDialectEqual(ub, mlirContextGetOrLoadDialect(context, TEXT("ub"))));
  SHOW(mlirDialectEqual(ub, mlirContextGetOrLoadDialect(other, TEXT("ub"))));
  SHOW(mlirTypeEqual(mlirIndexTypeGet(context), mlirIndexTypeGet(other)));
  mlirContextDestroy(other);
  DIALECT(acc) DIALECT(affine) DIALECT(arith) DIALECT(bufferization) DIALECT(cf) DIALECT(complex) DIALECT(dlti)
  DIALECT(func) DIALECT(gpu) DIALECT(index) DIALECT(irdl) DIALECT(linalg) DIALECT(llvm) DIALECT(math) DIALECT(memref)
  DIALECT(nvvm) DIALECT(pdl) DIALECT(pdl_interp) DIALECT(scf) DIALECT(shape) DIALECT(spirv) DIALECT(tensor)
  DIALECT(transform) DIALECT(ub) DIALECT(vector)
}

static void testSupport(void) {
  SHOW(mlirStringRefEqual(TEXT("ab"), mlirStringRefCreate("abc", 2)));
  SHOW(mlirStringRefEqual(TEXT("ab"), TEXT("abc")));
  static long place;
  MlirTypeIDAllocator allocator = mlirTypeIDAllocatorCreate();
  MlirTypeID first = mlirTypeIDAllocatorAllocateTypeID(allocator), fixed = mlirTypeIDCreate(&place);
  SHOW(mlirTypeIDEqual(first, mlirTypeIDAllocatorAllocateTypeID(allocator)));
  SHOW(mlirTypeIDEqual(fixed, mlirTypeIDCreate(&place)));
  SHOW(mlirTypeIDHashValue(fixed) == mlirTypeIDHashValue(mlirTypeIDCreate(&place)));
  SHOW(mlirTypeIDHashValue(fixed) == mlirTypeIDHashValue(first));
  mlirTypeIDAllocatorDestroy(allocator);
  MlirIdentifier name = mlirIdentifierGet(context, TEXT("größe"));
  SHOW(name);
  SHOW(mlirIdentifierGetContext(name));
  SHOW(mlirIdentifierEqual(name, mlirIdentifierGet(context, TEXT("größe"))));
  SHOW(mlirIdentifierStr(name).data == mlirIdentifierStr(name).data);
}

void testContexts(void) {
  testDialects();
  testSupport();
  MlirContext single = mlirContextCreateWithThreading(false);
  SHOW(mlirContextGetNumThreads(single));
  MlirLlvmThreadPool pool = mlirLlvmThreadPoolCreate();
  mlirContextSetThreadPool(single, pool);
  SHOW(mlirContextGetThreadPool(single).ptr == pool.ptr);
  mlirContextEnableMultithreading(single, false);
  SHOW(mlirContextGetNumThreads(single));
  mlirContextDestroy(single);
  mlirLlvmThreadPoolDestroy(pool);
}

void testLocations(void) {
  MlirLocation point = mlirLocationFileLineColGet(context, TEXT("a.c"), 3, 7);
  MlirLocation range = mlirLocationFileLineColRangeGet(context, TEXT("b.c"), 1, 2, 3, 4);
  MlirLocation call = mlirLocationCallSiteGet(point, range);
  MlirLocation fused = mlirLocationFusedGet(context, LIST(MlirLocation, point, range), STRING("why"));
  MlirLocation name = mlirLocationNameGet(context, TEXT("x"), point);
  MlirLocation all[] = {nowhere, point, range, call, fused, name, mlirLocationNameGet(context, TEXT("y"), (MlirLocation){0})};
  for (intptr_t n = 0; n < COUNT(all); n++) SHOW(all[n]);
#define KIND(Kind) \
  FOR_EACH(all, mlirLocationIsA##Kind(each)); \
  FOR_EACH(all, mlirTypeIDEqual(mlirAttributeGetTypeID(mlirLocationGetAttribute(each)), mlirLocation##Kind##GetTypeID()));
  KIND(FileLineColRange) KIND(CallSite) KIND(Fused) KIND(Name)
  FOR_EACH(all, mlirLocationEqual(each, mlirLocationFromAttribute(ATTRIBUTE("loc(\"a.c\":3:7)"))));
  SHOW(mlirLocationGetContext(point));
  SHOW(mlirLocationFileLineColRangeGetFilename(range));
  SHOW(mlirLocationFileLineColRangeGetStartLine(range));
  SHOW(mlirLocationFileLineColRangeGetStartColumn(range));
  SHOW(mlirLocationFileLineColRangeGetEndLine(range));
  SHOW(mlirLocationFileLineColRangeGetEndColumn(range));
  SHOW(mlirLocationCallSiteGetCallee(call));
  SHOW(mlirLocationCallSiteGetCaller(call));
  MlirLocation parts[2];
  mlirLocationFusedGetLocations(fused, parts);
  SHOW(parts[mlirLocationFusedGetNumLocations(fused) - 1]);
  SHOW(mlirLocationFusedGetMetadata(fused));
  SHOW(mlirLocationFusedGet(context, LIST(MlirLocation, point, nowhere, point), NONE));
  SHOW(mlirLocationNameGetName(name));
  SHOW(mlirLocationNameGetChildLoc(name));
}

static MlirLogicalResult decline(MlirDiagnostic diagnostic, void *label) {
  printf("%s: ", (char *)label), mlirDiagnosticPrint(diagnostic, put, NULL);
  SHOW(mlirDiagnosticGetLocation(diagnostic));
  return mlirLogicalResultFailure();
}

static MlirLogicalResult showNotes(MlirDiagnostic diagnostic, void *unused) {
  SHOW(mlirDiagnosticGetLocation(diagnostic));
  // Upstream starts with one more note, which shows the op.
  MlirDiagnostic last = mlirDiagnosticGetNote(diagnostic, mlirDiagnosticGetNumNotes(diagnostic) - 1);
  SHOW(mlirDiagnosticGetSeverity(last));
  SHOW(mlirDiagnosticGetLocation(last));
  return mlirLogicalResultSuccess();
}

static void deleted(void *label) { printf("%s is deleted\n", (char *)label); }

void testDiagnostics(void) {
  MlirDiagnosticHandlerID older = mlirContextAttachDiagnosticHandler(context, decline, "older", deleted);
  mlirContextAttachDiagnosticHandler(context, decline, "newer", deleted);
  mlirEmitError(mlirLocationFileLineColGet(context, TEXT("a.c"), 1, 2), "100% wrong");
  mlirContextDetachDiagnosticHandler(context, older);
  mlirEmitError(nowhere, "again");
  mlirContextAttachDiagnosticHandler(context, showNotes, NULL, NULL);
  SHOW(mlirOperationCreateParse(context, TEXT("module {\n  func.func private @f()\n  func.func private @f()\n}"), TEXT("twice.mlir")));
}

static void *makeTypes(void *result) {
  for (int width = 1; width <= 2000; width++) ((MlirType *)result)[width - 1] = mlirIntegerTypeGet(context, width);
  return NULL;
}

// Threads that come and go get the same handles.
void testThreads(void) {
  static MlirType types[4][2000];
  pthread_t threads[4];
  for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, makeTypes, types[i]);
  for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
  FOR_EACH(types, memcmp(each, types[0], sizeof *types) == 0);
  SHOW(types[3][1999]);
}
