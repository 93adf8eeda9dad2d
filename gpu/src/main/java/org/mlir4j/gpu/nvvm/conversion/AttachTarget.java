package org.mlir4j.gpu.nvvm.conversion;

import java.util.List;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.nvvm.Nvvm;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Adds an {@code #nvvm.target} to GPU modules. */
@PassDef("nvvm-attach-target")
public record AttachTarget(
    @Option("A regular expression that is found in the names of the modules; all by default")
        String module,
    @Option(value = "The target triple", byDefault = "nvptx64-nvidia-cuda") String triple,
    @Option(value = "The architecture", byDefault = "sm_50") String chip,
    @Option("Its features, such as +ptx80") String features,
    @Option(value = "The optimization level", name = "O", byDefault = "2") int level,
    @Option("Allow fast math") boolean fast,
    @Option("Flush subnormal numbers to zero") boolean ftz,
    @Option(value = "Libraries of bitcode to link", name = "l") List<String> libraries,
    @Option("Options for ptxas") String ptxasCmdOptions)
    implements Pass {
  @Override
  public void run(Operation op, PassContext pass) {
    if (GPUModuleOp.attachTarget(op, module, target(op.context()))) {
      pass.changed();
    }
  }

  private Attribute target(Context context) {
    DictionaryAttr flags = context.emptyDictionary();
    flags = fast ? flags.with("fast", UnitAttr.get(context)) : flags;
    flags = ftz ? flags.with("ftz", UnitAttr.get(context)) : flags;
    if (!ptxasCmdOptions.isBlank()) {
      flags =
          flags.with(
              "ptxas-cmd-options",
              strings(context, List.of(ptxasCmdOptions.strip().split("\\s+"))));
    }
    return Nvvm.nvvmTargetAttr(
        context,
        level,
        triple,
        chip,
        features,
        flags.isEmpty() ? null : flags,
        libraries.isEmpty() ? null : strings(context, libraries),
        true);
  }

  private static ArrayAttr strings(Context context, List<String> texts) {
    return ArrayAttr.get(
        context, texts.stream().<Attribute>map(text -> StringAttr.get(context, text)).toList());
  }
}
