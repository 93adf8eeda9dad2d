package org.mlir4j.cli;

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
    exports(module);
    return true;
  }

  private void readsBack(ModuleOp module) {
    String text = new FilePrinter(PrintOptions.DEFAULT.locations(true)).print(module).toString();
    new FileParser(context(), SourceFile.of("printed", text)).module();
  }

  static void exports(ModuleOp module) {
    try {
      LlvmExport.ofExclusive(module);
    } catch (MlirException refusal) {
      // Not every module has a translation.
    }
  }

  /**
   * Passes refuse a valid module, or leave it valid. Returns whether they changed or refused it.
   */
  boolean passes(byte[] input, Pipeline pipeline) {
    ModuleOp module = read(input);
    String before = module.toString();
    try {
      pipeline.run(module);
    } catch (MlirException e) {
      if (e.getCause() != null || e.diagnostic().toString().contains("the IR is not valid after")) {
        throw e;
      }
      return true;
    }
    return !module.toString().equals(before);
  }
}
