package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.mlir4j.gpu.ptx.Ptx;
import org.mlir4j.gpu.spirv.binary.SpirvBinary;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.ir.text.ExternalResources;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.llvm.exporter.LlvmExport;
import org.mlir4j.llvm.importer.LlvmImport;

/** The translations that {@code mlir4j translate} offers, each under its flag. */
record Translations(Context context, Batch batch, PrintOptions options) {
  Map<Flag, Job> all() {
    Map<Flag, Job> all = new LinkedHashMap<>();
    all.put(
        new Flag("mlir-to-llvmir", "", "Write the llvm dialect as LLVM IR"),
        chunk -> LlvmExport.ofExclusive(read(chunk))::writeTo);
    all.put(
        new Flag("import-llvm", "", "Read textual LLVM IR, and print it in the llvm dialect"),
        chunk -> print(LlvmImport.read(context, chunk)));
    all.put(
        new Flag("mlir-to-ptx", "", "Write each gpu.module, in the llvm and nvvm dialects, as PTX"),
        chunk -> {
          String text =
              Ptx.deviceModules(read(chunk)).stream()
                  .map(Ptx::of)
                  .collect(Collectors.joining("\n"));
          return out -> out.write(text.getBytes(UTF_8));
        });
    all.put(
        new Flag("serialize-spirv", "", "Write the one spirv.module as a SPIR-V binary"),
        chunk -> new Destination.Binary(SpirvBinary.write(SpirvBinary.onlyModule(read(chunk)))));
    all.put(
        new Flag(
            "deserialize-spirv", "", "Read a SPIR-V binary, and print it in the spirv dialect"),
        chunk -> print(SpirvBinary.read(context, chunk.source().bytes())));
    return all;
  }

  /** A chunk of MLIR, verified. */
  ModuleOp read(Chunk chunk) {
    ModuleOp module = new FileParser(context, chunk).module();
    module.verify();
    return module;
  }

  /** An imported module, which is verified already, as text. */
  Destination.Content print(Operation module) {
    return batch.print(module, options.verified(true), ExternalResources.NONE);
  }
}
