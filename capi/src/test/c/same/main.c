// Runs the tests whose output must be the same with upstream's library and with ours.
#include "../show.h"

MlirContext context;
MlirLocation nowhere;

void testContexts(void), testLocations(void), testDiagnostics(void), testTypes(void), testAttributes(void),
    testElements(void), testAffine(void), testOperations(void), testBlocks(void), testPrinting(void), testSymbols(void),
    testInference(void), testPasses(void), testLlvm(void), testEngine(void), testThreads(void);

// The words of a message are each library's own.
static MlirLogicalResult report(MlirDiagnostic diagnostic, void *unused) {
  printf("[severity %d] ", mlirDiagnosticGetSeverity(diagnostic));
  return mlirLogicalResultSuccess();
}

int main(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  void (*tests[])(void) = {testContexts, testLocations, testDiagnostics, testTypes, testAttributes, testElements,
                           testAffine, testOperations, testBlocks, testPrinting, testSymbols, testInference,
                           testPasses, testLlvm, testEngine, testThreads};
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirRegisterAllDialects(registry);
  for (intptr_t i = 0; i < COUNT(tests); i++) {
    context = mlirContextCreateWithRegistry(registry, true);
    mlirContextSetAllowUnregisteredDialects(context, true);
    mlirContextGetOrLoadDialect(context, TEXT("arith"));
    mlirContextGetOrLoadDialect(context, TEXT("llvm"));
    mlirContextAttachDiagnosticHandler(context, report, NULL, NULL);
    nowhere = mlirLocationUnknownGet(context);
    tests[i]();
    mlirContextDestroy(context);
  }
  mlirDialectRegistryDestroy(registry);
  puts("the end");
}
