package org.mlir4j.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.ir.text.ExternalResources;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.llvm.exporter.LlvmExport;

/** The translations that {@code mlir4j translate} offers, each under its flag. */
record Translations(Context context, Batch batch, PrintOptions options) {
  Map<Flag, Job> all() {
    Map<Flag, Job> all = new LinkedHashMap<>();
    all.put(
        new Flag("mlir-to-llvmir", "", "Write the llvm dialect as LLVM IR"),
        chunk -> LlvmExport.ofExclusive(read(chunk))::writeTo);
    return all;
  }

  /** A chunk of MLIR, verified. */
  ModuleOp read(Chunk chunk) {
    ModuleOp module = new FileParser(context, chunk).module();
    module.verify();
    return module;
  }

  /** An imported module, verified and printed. */
  Destination.Content print(ModuleOp module) {
    module.verify();
    return batch.print(module, options.verified(true), ExternalResources.NONE);
  }
}
