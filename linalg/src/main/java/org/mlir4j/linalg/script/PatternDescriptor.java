package org.mlir4j.linalg.script;

import org.mlir4j.ir.trait.Trait;
import org.mlir4j.rewrite.PatternSet;

/** The op stands in {@code transform.apply_patterns}, and names a set of patterns. */
public interface PatternDescriptor extends Trait {
  /** The patterns. */
  PatternSet patterns();
}
