package org.mlir4j.linalg.bufferization.oneshot;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Replaces tensors by memrefs, updating buffers in place wherever no one can tell. */
@PassDef(value = "one-shot-bufferize", on = "builtin.module")
public record OneShotBufferize(
    @Option("Let a loop pass on a buffer other than the one it was given")
        boolean allowReturnAllocsFromLoops,
    @Option("Leave ops on tensors that have no form on memrefs") boolean allowUnknownOps,
    @Option("For tests: decide in an order shuffled with this seed") long analysisFuzzerSeed,
    @Option(
            value = "The order of decisions: bottom-up, top-down or bottom-up-from-terminators",
            byDefault = "bottom-up")
        String analysisHeuristic,
    @Option(value = "The alignment of new buffers in bytes, or 0", byDefault = "64")
        long bufferAlignment,
    @Option("Also convert functions, calls and returns") boolean bufferizeFunctionBoundaries,
    @Option(
            value = "Give each iteration of a parallel loop its own copy of what it writes",
            byDefault = "true")
        boolean checkParallelRegions,
    @Option("Analyse nothing, and copy a buffer before each write") boolean copyBeforeWrite,
    @Option("Convert only the ops of these dialects") List<String> dialectFilter,
    @Option("For tests: list the tensors that may share each tensor's buffer")
        boolean dumpAliasSets,
    @Option(value = "The layout of memrefs in signatures", byDefault = "infer-layout-map")
        LayoutChoice functionBoundaryTypeConversion,
    @Option("Fail where a memory space does not follow from another") boolean mustInferMemorySpace,
    @Option("Functions in which to copy before each write") List<String> noAnalysisFuncFilter,
    @Option("For tests: mark the conflicts that were found") boolean printConflicts,
    @Option("For tests: only mark each op with its decisions") boolean testAnalysisOnly,
    @Option(
            value = "The layout of memrefs that come from unconverted ops",
            byDefault = "fully-dynamic-layout-map")
        LayoutChoice unknownTypeConversion,
    @Option("Take a tensor's encoding as its memory space") boolean useEncodingForMemorySpace)
    implements Lowering {

  /** Which layout a memref gets where nothing dictates one. */
  public enum LayoutChoice {
    /** Any strides for arguments, and for results those that the body gives. */
    INFER_LAYOUT_MAP,
    /** Row-major. */
    IDENTITY_LAYOUT_MAP,
    /** Any strides and offset. */
    FULLY_DYNAMIC_LAYOUT_MAP
  }

  @Override
  public void run(Operation module, PassContext context) {
    verifyOptions(module);
    new Functions(module, this).bufferize(context);
  }

  private void verifyOptions(Operation module) {
    if (!List.of("bottom-up", "top-down", "bottom-up-from-terminators")
        .contains(analysisHeuristic)) {
      throw module.error("there is no analysis heuristic '%s'", analysisHeuristic);
    }
    if (copyBeforeWrite && testAnalysisOnly) {
      throw module.error("'copy-before-write' has no analysis for 'test-analysis-only' to show");
    }
    if (printConflicts && !testAnalysisOnly) {
      throw module.error("'print-conflicts' needs 'test-analysis-only'");
    }
    if (dumpAliasSets && !testAnalysisOnly) {
      throw module.error("'dump-alias-sets' needs 'test-analysis-only'");
    }
    if (mustInferMemorySpace && useEncodingForMemorySpace) {
      throw module.error(
          "'must-infer-memory-space' and 'use-encoding-for-memory-space' exclude each other");
    }
    if (unknownTypeConversion == LayoutChoice.INFER_LAYOUT_MAP) {
      throw module.error("'unknown-type-conversion' has nothing to infer a layout from");
    }
    if (!bufferizeFunctionBoundaries && !noAnalysisFuncFilter.isEmpty()) {
      throw module.error("'no-analysis-func-filter' needs 'bufferize-function-boundaries'");
    }
  }

  /** A plan can use it only with function boundaries: without, tensors stay there. */
  @Override
  public boolean removes(Operation op) {
    return bufferizeFunctionBoundaries
        && Bufferization.touchesTensors(op)
        && !op.has(Elementwise.class)
        && modelOf(op) != null;
  }

  @Override
  public Set<String> produces() {
    return Set.of("memref", "arith", "affine", "linalg");
  }

  /** Whether the options let the op be converted. */
  boolean allows(Operation op) {
    return allowsDialect(op.definition().dialectName());
  }

  boolean allowsDialect(String dialect) {
    return (bufferizeFunctionBoundaries || !dialect.equals("func"))
        && (dialectFilter.isEmpty() || dialectFilter.contains(dialect));
  }

  @Nullable Bufferizable modelOf(Operation op) {
    Bufferizable model = op.tryAs(Bufferizable.class);
    return model != null && allows(op) ? model : null;
  }

  /** The memory space of a tensor's buffer when nothing dictates one. */
  @Nullable Attribute defaultSpace(Type tensor, Operation at) {
    if (mustInferMemorySpace) {
      throw at.error("the memory space of %s cannot be inferred", tensor);
    }
    return useEncodingForMemorySpace && tensor instanceof RankedTensorType ranked
        ? ranked.encoding()
        : null;
  }
}
