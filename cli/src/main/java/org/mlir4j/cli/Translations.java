package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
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
  static final List<Flag> FLAGS =
      List.of(
          new Flag("mlir-to-llvmir", "", "Write the llvm dialect as LLVM IR"),
          new Flag("import-llvm", "", "Read textual LLVM IR, and print it in the llvm dialect"),
          new Flag(
              "mlir-to-ptx", "", "Write each gpu.module, in the llvm and nvvm dialects, as PTX"),
          new Flag("serialize-spirv", "", "Write the one spirv.module as a SPIR-V binary"),
          new Flag(
              "deserialize-spirv", "", "Read a SPIR-V binary, and print it in the spirv dialect"));

  /** Translates a chunk as one of the flags says. */
  Destination.Content translate(String flag, Chunk chunk) {
    return switch (flag) {
      case "mlir-to-llvmir" -> LlvmExport.ofExclusive(read(chunk))::writeTo;
      case "import-llvm" -> print(LlvmImport.read(context, chunk));
      case "mlir-to-ptx" -> {
        String text =
            Ptx.deviceModules(read(chunk)).stream().map(Ptx::of).collect(Collectors.joining("\n"));
        yield out -> out.write(text.getBytes(UTF_8));
      }
      case "serialize-spirv" ->
          new Destination.Binary(SpirvBinary.write(SpirvBinary.onlyModule(read(chunk))));
      default -> print(SpirvBinary.read(context, chunk.source().bytes()));
    };
  }

  private ModuleOp read(Chunk chunk) {
    ModuleOp module = new FileParser(context, chunk).module();
    module.verify();
    return module;
  }

  /** An imported module is verified already. */
  private Destination.Content print(Operation module) {
    return batch.print(module, options.verified(true), ExternalResources.NONE);
  }
}
