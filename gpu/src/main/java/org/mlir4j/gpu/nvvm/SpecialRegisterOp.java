package org.mlir4j.gpu.nvvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Result;

/** Reads a special register. */
public abstract class SpecialRegisterOp extends NvvmOp {
  private static final String PREFIX = "nvvm.read.ptx.sreg.";

  @Result(value = Takes.Data.class, name = "res")
  public abstract Value result();

  private String register() {
    return opName().substring(PREFIX.length()).replace(".smem.size", "_smem_size");
  }

  @Override
  IntrinsicCall intrinsic() {
    return call("read.ptx.sreg." + register());
  }

  @Override
  public @Nullable String ptx() {
    String register = register();
    int width = register.equals("clock64") || register.equals("globaltimer") ? 64 : 32;
    if (!result().type().isSignlessInteger(width)) {
      throw error("this register holds an i%s", width);
    }
    // A dot stays only before an axis.
    return "mov.u"
        + width
        + " $0, "
        + (register.equals("warpsize") ? "WARP_SZ" : "%" + register.replaceAll("\\.(?=..)", "_"))
        + ";";
  }
}
