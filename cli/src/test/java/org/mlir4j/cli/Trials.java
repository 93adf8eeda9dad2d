package org.mlir4j.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.llvm.exporter.LlvmExport;
import org.mlir4j.llvm.importer.LlvmImport;
import org.mlir4j.rewrite.pass.Pipeline;

/** Feeds any input to the compiler. It may be refused; whatever else is thrown is a fault. */
final class Trials {
  private Context context = newContext();
  private int uses;

  private static Context newContext() {
    return Main.newContext().allowUnregistered(true).useThreads(1).onDiagnostic(_ -> {});
  }

  /** Contexts are slow to fill, and keep every type that they have seen. */
  Context context() {
    if (++uses % 5000 == 0) {
      context = newContext();
    }
    context.forgetTypeNames();
    return context;
  }

  /** The valid module in some text or bytecode, or null. */
  ModuleOp read(byte[] input) {
    try {
      ModuleOp module = new FileParser(context(), new SourceFile("input", input)).module();
      module.verify();
      return module;
    } catch (MlirException refusal) {
      return null;
    }
  }

  /** What is read can be printed, and read again. Returns whether the input was valid. */
  boolean mlir(byte[] input) {
    ModuleOp module = read(input);
    if (module != null) {
      readsBack(module);
    }
    return module != null;
  }

  /** The same for LLVM IR. */
  boolean llvm(byte[] input) {
    ModuleOp module;
    try {
      module = LlvmImport.read(context(), new SourceFile("input.ll", input));
    } catch (MlirException refusal) {
      return false;
    }
    readsBack(module);
    export(module);
    return true;
  }

  private void readsBack(ModuleOp module) {
    String text = new FilePrinter(PrintOptions.DEFAULT.locations(true)).print(module).toString();
    new FileParser(context(), SourceFile.of("printed", text)).module();
  }

  /** The module as LLVM IR, or nothing if it has no translation. */
  static byte[] export(ModuleOp module) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try {
      LlvmExport.ofExclusive(module).writeTo(text);
    } catch (MlirException | IOException refusal) {
      text.reset();
    }
    return text.toByteArray();
  }

  /**
   * Returns whether passes took a valid module. They may refuse it, but neither crash nor leave IR
   * that is not valid.
   */
  boolean passes(byte[] input, Pipeline pipeline) {
    ModuleOp module = read(input);
    try {
      pipeline.run(module);
    } catch (MlirException e) {
      if (e.getCause() != null
          || e.diagnostic().toString().contains("the IR is not valid after pass")) {
        throw e;
      }
      return false;
    }
    readsBack(module);
    return true;
  }
}
