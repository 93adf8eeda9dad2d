package org.mlir4j.gpu.spirv.conversion;

/**
 * How types that SPIR-V or a target lacks are lowered.
 *
 * @param use64BitIndex whether an index has 64 bits and not 32
 * @param emulateNarrowScalars whether a narrow scalar that the target lacks is held in 32 bits
 * @param emulateSmallFloats whether an 8-bit float is carried as its bits
 */
public record SpirvOptions(
    boolean use64BitIndex, boolean emulateNarrowScalars, boolean emulateSmallFloats) {
  /** A 32-bit index, and all that can be emulated. */
  public static final SpirvOptions DEFAULT = withIndex(false);

  /** The default, with a choice of the index. */
  public static SpirvOptions withIndex(boolean use64Bits) {
    return new SpirvOptions(use64Bits, true, true);
  }
}
