package org.mlir4j.llvm.conversion;

import java.util.Set;
import org.mlir4j.rewrite.pass.Lowering;

/** A pass that lowers to llvm ops, and leaves casts where they meet others. */
public interface LlvmLowering extends Lowering {
  @Override
  default Set<String> produces() {
    return Set.of("llvm", "builtin");
  }
}
