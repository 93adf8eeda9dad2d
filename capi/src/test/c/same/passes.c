// Pass.h, the constructors of passes, and ExecutionEngine.h.
#include "../show.h"
#include <fcntl.h>
#include <unistd.h>

// Upstream prints every option of a pass, and we only those that were given.
static void putWithoutOptions(MlirStringRef text, void *depth) {
  for (size_t i = 0; i < text.length; i++) {
    *(int *)depth += text.data[i] == '{';
    if (*(int *)depth == 0) putchar(text.data[i]);
    *(int *)depth -= text.data[i] == '}';
  }
}

static void showPipeline(MlirPassManager manager) {
  mlirPrintPassPipeline(mlirPassManagerGetAsOpPassManager(manager), putWithoutOptions, &(int){0}), puts("");
}

static void append(MlirStringRef text, void *string) { strncat(string, text.data, text.length); }

static void showPass(MlirPass pass) {
  MlirPassManager manager = mlirPassManagerCreate(context);
  mlirPassManagerAddOwnedPass(manager, pass);
  showPipeline(manager);
  // Parsing the name shows that there is such a pass.
  char name[2048] = "";
  mlirPrintPassPipeline(mlirPassManagerGetAsOpPassManager(manager), append, name);
  strcpy(name + strcspn(name, "{)"), ")");
  SHOW(mlirParsePassPipeline(mlirPassManagerGetAsOpPassManager(manager), TEXT(name), put, NULL));
  mlirPassManagerDestroy(manager);
}

static void testConstructors(void) {
#define PASS(Name) mlirRegister##Name(), showPass(mlirCreate##Name());
  PASS(TransformsCSE) PASS(TransformsCanonicalizer) PASS(TransformsControlFlowSink) PASS(TransformsInliner)
  PASS(TransformsLoopInvariantCodeMotion) PASS(TransformsLoopInvariantSubsetHoisting) PASS(TransformsMem2Reg)
  PASS(TransformsPrintOpStats) PASS(TransformsRemoveDeadValues) PASS(TransformsSCCP) PASS(TransformsSROA)
  PASS(TransformsStripDebugInfo) PASS(TransformsSymbolDCE) PASS(TransformsSymbolPrivatize)
  PASS(TransformsTopologicalSort) PASS(TransformsViewOpGraph) PASS(ConversionArithToLLVMConversionPass)
  PASS(ConversionConvertArithToSPIRVPass) PASS(ConversionConvertBufferizationToMemRefPass)
  PASS(ConversionConvertComplexToLLVMPass) PASS(ConversionConvertComplexToStandardPass)
  PASS(ConversionConvertControlFlowToLLVMPass) PASS(ConversionConvertControlFlowToSPIRVPass)
  PASS(ConversionConvertFuncToLLVMPass) PASS(ConversionConvertFuncToSPIRVPass) PASS(ConversionConvertGPUToSPIRV)
  PASS(ConversionConvertGpuOpsToNVVMOps) PASS(ConversionConvertIndexToLLVMPass) PASS(ConversionConvertIndexToSPIRVPass)
  PASS(ConversionConvertMathToLLVMPass) PASS(ConversionConvertMathToLibmPass) PASS(ConversionConvertMathToSPIRVPass)
  PASS(ConversionConvertMemRefToSPIRVPass) PASS(ConversionConvertNVVMToLLVMPass) PASS(ConversionConvertOpenACCToSCFPass)
  PASS(ConversionConvertPDLToPDLInterpPass) PASS(ConversionConvertParallelLoopToGpuPass)
  PASS(ConversionConvertShapeConstraintsPass) PASS(ConversionConvertShapeToStandardPass)
  PASS(ConversionConvertTensorToLinalgPass) PASS(ConversionConvertToLLVMPass) PASS(ConversionConvertVectorToLLVMPass)
  PASS(ConversionConvertVectorToSCF) PASS(ConversionConvertVectorToSPIRVPass)
  PASS(ConversionFinalizeMemRefToLLVMConversionPass) PASS(ConversionLiftControlFlowToSCFPass)
  PASS(ConversionLowerAffinePass) PASS(ConversionMapMemRefStorageClass) PASS(ConversionReconcileUnrealizedCastsPass)
  PASS(ConversionSCFToControlFlowPass) PASS(ConversionSCFToSPIRV) PASS(ConversionSetLLVMModuleDataLayoutPass)
  PASS(ConversionUBToLLVMConversionPass) PASS(ConversionUBToSPIRVConversionPass) PASS(LLVMDIScopeForLLVMFuncOpPass)
  PASS(LLVMLLVMLegalizeForExportPass) PASS(LLVMLLVMRequestCWrappersPass)
  mlirRegisterTransformsPasses(), mlirRegisterConversionPasses(), mlirRegisterLLVMPasses(), mlirRegisterAllPasses();
}

static void construct(void *fails) { puts("constructed"); }
static void destruct(void *fails) { puts("destructed"); }
static void *clone(void *fails) { return fails; }
static MlirLogicalResult initialize(MlirContext given, void *fails) { return SHOW(given), mlirLogicalResultSuccess(); }

static void mark(MlirOperation op, MlirExternalPass pass, void *fails) {
  mlirOperationSetAttributeByName(op, TEXT("my.seen"), mlirUnitAttrGet(context));
  if (*(bool *)fails) mlirEmitError(nowhere, "no"), mlirExternalPassSignalFailure(pass);
}

static void note(MlirStringRef text, void *said) { *(bool *)said = true; }

// The wording of dumps and of timings is each library's own, so this shows only that they say something.
static void testReports(MlirOperation top) {
  for (int timing = 0; timing < 2; timing++) {
    int terminal = dup(2), file = open("report.txt", O_RDWR | O_CREAT | O_TRUNC, 0600);
    dup2(file, 2);
    MlirPassManager manager = mlirPassManagerCreate(context);
    MlirOpPrintingFlags flags = mlirOpPrintingFlagsCreate();
    timing ? mlirPassManagerEnableTiming(manager) : mlirPassManagerEnableIRPrinting(manager, false, true, false, false, false, flags, TEXT(""));
    mlirOpPrintingFlagsDestroy(flags);
    mlirPassManagerAddOwnedPass(manager, mlirCreateTransformsCSE());
    SHOW(mlirPassManagerRunOnOp(manager, top));
    mlirPassManagerDestroy(manager);
    dup2(terminal, 2);
    char report[4096] = "";
    SHOW(pread(file, report, sizeof report - 1, 0) > 0 && strstr(report, timing ? "Total" : "func.func @f"));
    close(file), close(terminal), unlink("report.txt");
  }
}

void testPasses(void) {
  testConstructors();
  mlirContextEnableMultithreading(context, false);
  MlirModule module = MODULE(
      "func.func @f(%x: i32) -> i32 {\n  %zero = arith.constant 0 : i32\n  %y = arith.addi %x, %zero : i32\n  return %y : i32\n}\n"
      "func.func private @unused()");
  MlirOperation top = mlirModuleGetOperation(module);
  MlirPassManager manager = mlirPassManagerCreateOnOperation(context, TEXT("builtin.module"));
  MlirOpPassManager root = mlirPassManagerGetAsOpPassManager(manager);
  bool said = false, fails = false;
  SHOW(mlirParsePassPipeline(root, TEXT("builtin.module(no-such-pass)"), note, &said)), SHOW(said);
  SHOW(mlirParsePassPipeline(root, TEXT("builtin.module(symbol-dce)"), note, &said));
  MlirOpPassManager functions = mlirPassManagerGetNestedUnder(manager, TEXT("func.func"));
  SHOW(mlirOpPassManagerAddPipeline(functions, TEXT("canonicalize{top-down=false},cse"), note, &said));
  SHOW(mlirOpPassManagerAddPipeline(functions, TEXT("cse{no-such-option=1}"), note, &said));
  mlirOpPassManagerAddOwnedPass(mlirOpPassManagerGetNestedUnder(root, TEXT("gpu.module")), mlirCreateTransformsSCCP());
  mlirPassManagerEnableVerifier(manager, false);
  SHOW(mlirPassManagerRunOnOp(manager, top));
  SHOW(mlirPassManagerRunOnOp(manager, firstIn(top)));
  mlirPassManagerDestroy(manager);

  static long identity;
  manager = mlirPassManagerCreate(context);
  mlirOpPassManagerAddOwnedPass(
      mlirPassManagerGetNestedUnder(manager, TEXT("func.func")),
      mlirCreateExternalPass(mlirTypeIDCreate(&identity), TEXT("Mark"), TEXT("mark"), TEXT("Marks."), TEXT("func.func"), 0, NULL,
                             (MlirExternalPassCallbacks){construct, destruct, initialize, clone, mark}, &fails));
  showPipeline(manager);
  SHOW(mlirPassManagerRunOnOp(manager, top));
  fails = true;
  SHOW(mlirPassManagerRunOnOp(manager, top));
  mlirPassManagerDestroy(manager);
  SHOW(module);
  testReports(top);
  mlirModuleDestroy(module);
}

static int32_t triple(int32_t x) { return 3 * x; }

void testEngine(void) {
  mlirRegisterAllLLVMTranslations(context);
  MlirModule module = MODULE(
      "func.func private @triple(i32) -> i32\n"
      "func.func @f(%x: i32, %p: !llvm.ptr) -> f64 attributes {llvm.emit_c_interface} {\n"
      "  %t = call @triple(%x) : (i32) -> i32\n  llvm.store %t, %p : i32, !llvm.ptr\n"
      "  %r = arith.sitofp %x : i32 to f64\n  return %r : f64\n}");
  MlirPassManager manager = mlirPassManagerCreate(context);
  mlirPassManagerAddOwnedPass(manager, mlirCreateConversionConvertFuncToLLVMPass());
  mlirPassManagerAddOwnedPass(manager, mlirCreateConversionArithToLLVMConversionPass());
  SHOW(mlirPassManagerRunOnOp(manager, mlirModuleGetOperation(module)));
  mlirPassManagerDestroy(manager);
  MlirExecutionEngine engine = mlirExecutionEngineCreate(module, 2, 0, NULL, false, false);
  mlirModuleDestroy(module);
  mlirExecutionEngineRegisterSymbol(engine, TEXT("triple"), triple);
  mlirExecutionEngineInitialize(engine);
  int32_t x = 14, stored = 0, *place = &stored;
  double result = 0;
  void *arguments[] = {&x, &place, &result};
  SHOW(mlirExecutionEngineInvokePacked(engine, TEXT("f"), arguments)), SHOW(stored), SHOW(result);
  x = -5;
  ((void (*)(void **))mlirExecutionEngineLookupPacked(engine, TEXT("f")))(arguments), SHOW(stored), SHOW(result);
  SHOW(((double (*)(int32_t, int32_t *))mlirExecutionEngineLookup(engine, TEXT("f")))(7, place)), SHOW(stored);
  SHOW(mlirExecutionEngineLookup(engine, TEXT("g")) == NULL);
  mlirExecutionEngineDestroy(engine);
}
