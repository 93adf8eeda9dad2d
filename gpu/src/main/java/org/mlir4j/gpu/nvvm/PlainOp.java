package org.mlir4j.gpu.nvvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.schema.Format;

/**
 * An instruction without operands, whose intrinsic and PTX have the name of its op unless it says
 * otherwise.
 */
@Format("attr-dict")
public abstract class PlainOp extends NvvmOp {
  /** The name of the intrinsic, after {@code llvm.nvvm.}. */
  String intrinsicName() {
    return mnemonic();
  }

  @Override
  IntrinsicCall intrinsic() {
    return call(intrinsicName());
  }

  @Override
  public @Nullable String ptx() {
    return intrinsicName() + ";";
  }
}
