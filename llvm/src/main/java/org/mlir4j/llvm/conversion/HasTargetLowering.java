package org.mlir4j.llvm.conversion;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.rewrite.pass.Pass;

/**
 * A module that may name a target with a lowering of its own, which {@code
 * convert-to-llvm{dynamic}} runs first.
 */
public interface HasTargetLowering extends Trait {
  /** The pass for the module's target, or null if it names none that has one. */
  @Nullable Pass targetLowering();
}
