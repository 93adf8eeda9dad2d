package org.mlir4j.gpu.ptx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.nvvm.Chip;
import org.mlir4j.gpu.nvvm.NvvmOp;
import org.mlir4j.gpu.nvvm.conversion.InlineAssembly;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.Rewriter;

/**
 * Writes a module of the llvm and nvvm dialects as PTX, which the CUDA driver compiles for the card
 * at hand. The text needs no library: the functions of libdevice that it calls are in it.
 *
 * {@snippet :
 * String text = Ptx.of(gpuModule);
 * }
 */
public final class Ptx {
  private Ptx() {}

  /**
   * The text of a verified module, which is left as it is. It is for the chip of the module's
   * {@code #nvvm.target}; without one, for {@code sm_60} or the oldest later chip that has its ops.
   *
   * @throws MlirException at an op that PTX cannot express
   */
  public static String of(Operation deviceModule) {
    return of(deviceModule, Chips.chipOf(deviceModule));
  }

  /** As {@link #of(Operation)}, for a chip. */
  public static String of(Operation deviceModule, Chip chip) {
    return Nesting.callOnLargeStack(
        () -> new ModuleWriter(withoutInlinePtx(deviceModule), chip).write());
  }

  /** The ops that have only PTX text are turned into one kind of inline assembly, in a copy. */
  private static Operation withoutInlinePtx(Operation module) {
    if (module.findAll(NvvmOp.class).stream().noneMatch(NvvmOp::needsInlineAssembly)) {
      return module;
    }
    Operation copy = module.deepCopy();
    copy.findAll(NvvmOp.class).stream()
        .filter(NvvmOp::needsInlineAssembly)
        .forEach(op -> InlineAssembly.replace(op, new Rewriter(op.context())));
    return copy;
  }

  /** The {@code gpu.module}s at or inside an op; or the op itself if there are none. */
  public static List<Operation> deviceModules(Operation root) {
    List<Operation> modules = new ArrayList<>();
    root.walk(op -> {
      if (op instanceof GPUModuleOp) {
        modules.add(op);
      }
    });
    return modules.isEmpty() ? List.of(root) : modules;
  }

  /**
   * What a kernel or a global is called in PTX. Letters, digits and underscores stay, and each
   * other byte is {@code $} and two hexadecimal digits.
   */
  public static String nameOf(String symbol) {
    StringBuilder name = new StringBuilder();
    for (byte each : symbol.getBytes(UTF_8)) {
      boolean stays =
          each > 0
              && (Character.isLetter(each)
                  || each == '_'
                  || (Character.isDigit(each) && !name.isEmpty()));
      name.append(stays ? Character.toString(each) : "$" + HexFormat.of().toHexDigits(each));
    }
    return Set.of("", "_", "WARP_SZ", "function_name", "inlined_at").contains(symbol)
        ? "$N" + name
        : name.toString();
  }
}
