package org.mlir4j.ir.trait;

import java.util.List;

/** The op works out its own effects, where annotations on its fields cannot state them. */
public interface MemoryEffects extends Trait {
  /** All that the op itself does to memory. */
  List<EffectOn> memoryEffects();
}
