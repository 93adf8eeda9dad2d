package org.mlir4j.gpu.spirv.binary;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.gpu.spirv.op.SpirvModuleOp;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;

/** Turns a {@code spirv.module} into the binary that drivers take, and back. */
public final class SpirvBinary {
  private SpirvBinary() {}

  /** The little-endian binary of a verified module, which must say what it requires. */
  public static byte[] write(SpirvModuleOp module) {
    return Nesting.callOnLargeStack(() -> new ModuleWriter(module).write());
  }

  /**
   * The verified module in a binary of either byte order. It stands in no block. A damaged binary
   * is an {@link MlirException}.
   */
  public static SpirvModuleOp read(Context context, byte[] binary) {
    SpirvModuleOp module = Nesting.callOnLargeStack(() -> new ModuleReader(context, binary).read());
    module.verify();
    return module;
  }

  /** The one {@code spirv.module} that an op is or holds at any depth, or an error. */
  public static SpirvModuleOp onlyModule(Operation root) {
    List<SpirvModuleOp> modules = new ArrayList<>();
    for (Operation op = root;
        op != null;
        op =
            op instanceof SpirvModuleOp ? Walk.nextSkippingInside(op, root) : Walk.next(op, root)) {
      if (op instanceof SpirvModuleOp module) {
        modules.add(module);
      }
    }
    if (modules.isEmpty()) {
      throw root.error("it holds no spirv.module; --lower-to=spirv makes one");
    }
    if (modules.size() > 1) {
      throw modules
          .get(1)
          .error("a binary holds one module, and there are %s", modules.size())
          .note(modules.getFirst().location(), "this is the first");
    }
    return modules.getFirst();
  }
}
