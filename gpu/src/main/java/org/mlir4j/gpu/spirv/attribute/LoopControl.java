/** Hints on a loop. */
@Enumeration(attribute = "spirv.loop_control", verbatim = true, width = 32, flags = true, none = "None", separator = "|")
public enum LoopControl {
Unroll,
DontUnroll,
@Needs("1.1") DependencyInfinite,
@Needs("1.1") DependencyLength,
@Needs("1.4") MinIterations,
@Needs("1.4") MaxIterations,
@Needs("1.4") IterationMultiple,
@Needs("1.4") PeelCount,
@Needs("1.4") PartialCount,
@Case(65536) @Needs("+FPGALoopControlsINTEL") InitiationIntervalINTEL,
@Needs("+FPGALoopControlsINTEL") MaxConcurrencyINTEL,
@Needs("+FPGALoopControlsINTEL") DependencyArrayINTEL,
@Needs("+FPGALoopControlsINTEL") PipelineEnableINTEL,
@Needs("+FPGALoopControlsINTEL") LoopCoalesceINTEL,
@Needs("+FPGALoopControlsINTEL") MaxInterleavingINTEL,
@Needs("+FPGALoopControlsINTEL") SpeculatedIterationsINTEL,
@Needs("+FPGALoopControlsINTEL") NoFusionINTEL
}
