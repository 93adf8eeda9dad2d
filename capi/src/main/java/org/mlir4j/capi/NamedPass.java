package org.mlir4j.capi;

import java.util.Locale;

/** The passes that the headers have a constructor for, by their names in pipelines. */
enum NamedPass implements Each.Member {
  CSE("TransformsCSE"),
  CANONICALIZE("TransformsCanonicalizer"),
  CONTROL_FLOW_SINK("TransformsControlFlowSink"),
  INLINE("TransformsInliner"),
  LOOP_INVARIANT_CODE_MOTION("TransformsLoopInvariantCodeMotion"),
  LOOP_INVARIANT_SUBSET_HOISTING("TransformsLoopInvariantSubsetHoisting"),
  MEM2REG("TransformsMem2Reg"),
  PRINT_OP_STATS("TransformsPrintOpStats"),
  REMOVE_DEAD_VALUES("TransformsRemoveDeadValues"),
  SCCP("TransformsSCCP"),
  SROA("TransformsSROA"),
  STRIP_DEBUGINFO("TransformsStripDebugInfo"),
  SYMBOL_DCE("TransformsSymbolDCE"),
  SYMBOL_PRIVATIZE("TransformsSymbolPrivatize"),
  TOPOLOGICAL_SORT("TransformsTopologicalSort"),
  VIEW_OP_GRAPH("TransformsViewOpGraph"),
  CONVERT_ARITH_TO_LLVM("ConversionArithToLLVMConversionPass"),
  CONVERT_ARITH_TO_SPIRV("ConversionConvertArithToSPIRVPass"),
  CONVERT_BUFFERIZATION_TO_MEMREF("ConversionConvertBufferizationToMemRefPass"),
  CONVERT_COMPLEX_TO_LLVM("ConversionConvertComplexToLLVMPass"),
  CONVERT_COMPLEX_TO_STANDARD("ConversionConvertComplexToStandardPass"),
  CONVERT_CF_TO_LLVM("ConversionConvertControlFlowToLLVMPass"),
  CONVERT_CF_TO_SPIRV("ConversionConvertControlFlowToSPIRVPass"),
  CONVERT_FUNC_TO_LLVM("ConversionConvertFuncToLLVMPass"),
  CONVERT_FUNC_TO_SPIRV("ConversionConvertFuncToSPIRVPass"),
  CONVERT_GPU_TO_SPIRV("ConversionConvertGPUToSPIRV"),
  CONVERT_GPU_TO_NVVM("ConversionConvertGpuOpsToNVVMOps"),
  CONVERT_INDEX_TO_LLVM("ConversionConvertIndexToLLVMPass"),
  CONVERT_INDEX_TO_SPIRV("ConversionConvertIndexToSPIRVPass"),
  CONVERT_MATH_TO_LLVM("ConversionConvertMathToLLVMPass"),
  CONVERT_MATH_TO_LIBM("ConversionConvertMathToLibmPass"),
  CONVERT_MATH_TO_SPIRV("ConversionConvertMathToSPIRVPass"),
  CONVERT_MEMREF_TO_SPIRV("ConversionConvertMemRefToSPIRVPass"),
  CONVERT_NVVM_TO_LLVM("ConversionConvertNVVMToLLVMPass"),
  CONVERT_OPENACC_TO_SCF("ConversionConvertOpenACCToSCFPass"),
  CONVERT_PDL_TO_PDL_INTERP("ConversionConvertPDLToPDLInterpPass"),
  CONVERT_PARALLEL_LOOPS_TO_GPU("ConversionConvertParallelLoopToGpuPass"),
  CONVERT_SHAPE_CONSTRAINTS("ConversionConvertShapeConstraintsPass"),
  CONVERT_SHAPE_TO_STD("ConversionConvertShapeToStandardPass"),
  CONVERT_TENSOR_TO_LINALG("ConversionConvertTensorToLinalgPass"),
  CONVERT_TO_LLVM("ConversionConvertToLLVMPass"),
  CONVERT_VECTOR_TO_LLVM("ConversionConvertVectorToLLVMPass"),
  CONVERT_VECTOR_TO_SCF("ConversionConvertVectorToSCF"),
  CONVERT_VECTOR_TO_SPIRV("ConversionConvertVectorToSPIRVPass"),
  FINALIZE_MEMREF_TO_LLVM("ConversionFinalizeMemRefToLLVMConversionPass"),
  LIFT_CF_TO_SCF("ConversionLiftControlFlowToSCFPass"),
  LOWER_AFFINE("ConversionLowerAffinePass"),
  MAP_MEMREF_SPIRV_STORAGE_CLASS("ConversionMapMemRefStorageClass"),
  RECONCILE_UNREALIZED_CASTS("ConversionReconcileUnrealizedCastsPass"),
  CONVERT_SCF_TO_CF("ConversionSCFToControlFlowPass"),
  CONVERT_SCF_TO_SPIRV("ConversionSCFToSPIRV"),
  SET_LLVM_MODULE_DATALAYOUT("ConversionSetLLVMModuleDataLayoutPass"),
  CONVERT_UB_TO_LLVM("ConversionUBToLLVMConversionPass"),
  CONVERT_UB_TO_SPIRV("ConversionUBToSPIRVConversionPass"),
  ENSURE_DEBUG_INFO_SCOPE_ON_LLVM_FUNC("LLVMDIScopeForLLVMFuncOpPass"),
  LLVM_LEGALIZE_FOR_EXPORT("LLVMLLVMLegalizeForExportPass"),
  LLVM_REQUEST_C_WRAPPERS("LLVMLLVMRequestCWrappersPass");

  private final String spelling;

  NamedPass(String spelling) {
    this.spelling = spelling;
  }

  String passName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  @Override
  public String spelling(String pattern) {
    return spelling;
  }
}
