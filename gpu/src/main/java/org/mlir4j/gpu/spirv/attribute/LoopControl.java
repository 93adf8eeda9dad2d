package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Hints on a loop. */
@Enumeration(
    attribute = "spirv.loop_control",
    specified = true,
    width = 32,
    flags = true,
    none = "None",
    separator = "|")
public enum LoopControl {
  UNROLL,
  DONT_UNROLL,
  @Needs("1.1")
  DEPENDENCY_INFINITE,
  @Needs("1.1")
  DEPENDENCY_LENGTH,
  @Needs("1.4")
  MIN_ITERATIONS,
  @Needs("1.4")
  MAX_ITERATIONS,
  @Needs("1.4")
  ITERATION_MULTIPLE,
  @Needs("1.4")
  PEEL_COUNT,
  @Needs("1.4")
  PARTIAL_COUNT,
  @Case(keyword = "InitiationIntervalINTEL", value = 65536)
  @Needs("+FPGALoopControlsINTEL")
  INITIATION_INTERVAL_INTEL,
  @Case(keyword = "MaxConcurrencyINTEL")
  @Needs("+FPGALoopControlsINTEL")
  MAX_CONCURRENCY_INTEL,
  @Case(keyword = "DependencyArrayINTEL")
  @Needs("+FPGALoopControlsINTEL")
  DEPENDENCY_ARRAY_INTEL,
  @Case(keyword = "PipelineEnableINTEL")
  @Needs("+FPGALoopControlsINTEL")
  PIPELINE_ENABLE_INTEL,
  @Case(keyword = "LoopCoalesceINTEL")
  @Needs("+FPGALoopControlsINTEL")
  LOOP_COALESCE_INTEL,
  @Case(keyword = "MaxInterleavingINTEL")
  @Needs("+FPGALoopControlsINTEL")
  MAX_INTERLEAVING_INTEL,
  @Case(keyword = "SpeculatedIterationsINTEL")
  @Needs("+FPGALoopControlsINTEL")
  SPECULATED_ITERATIONS_INTEL,
  @Case(keyword = "NoFusionINTEL")
  @Needs("+FPGALoopControlsINTEL")
  NO_FUSION_INTEL;

  @Override
  public String toString() {
    return LoopControlCases.DEFINITION.keyword(this);
  }
}
