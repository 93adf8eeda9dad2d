package org.mlir4j.cli;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.device.Device;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.jvm.Jit;
import org.mlir4j.jvm.JitOptions;
import org.mlir4j.jvm.Program;
import org.mlir4j.llvm.importer.LlvmImport;
import org.mlir4j.runtime.CLibrary;
import org.mlir4j.runtime.Printout;
import org.mlir4j.runtime.Workers;

/**
 * {@code mlir4j run}: compiles a module for the JVM, calls one function, and prints its results.
 */
record RunCommand(Console console) {
  private static final Flag ENTRY = new Flag("e", "NAME", "The function to call (main)");
  private static final Flag RESULT =
      new Flag(
          "entry-point-result",
          "TYPE",
          "With void, do not print the results; their types come from the signature");
  private static final Flag INPUT =
      new Flag("input", "FILE", "The next argument: a NumPy file, or a number");
  private static final Flag OUTPUT =
      new Flag(
          "output",
          "FILE",
          "A NumPy file for the next result; after those, for the last memref arguments");
  private static final Flag LIBRARIES =
      new Flag("shared-libs", "FILES", "Shared libraries to call into, with commas between");
  private static final Flag DEVICE =
      new Flag(
          "device",
          "NAME",
          "What runs GPU kernels and structured ops: cpu (the default), vulkan or cuda");
  private static final Flag ONE_THREAD =
      new Flag(OptFlags.ONE_THREAD.name(), "", "Run parallel loops on one thread");
  private static final Flag PLAIN =
      new Flag("O0", "", "Run loops and structured ops as written, with no automatic schedule");
  private static final List<String> LEVELS = List.of("O1", "O2", "O3");

  static final List<Flag> FLAGS =
      UserDialects.withFlags(
          ENTRY,
          INPUT,
          OUTPUT,
          RESULT,
          LIBRARIES,
          DEVICE,
          PLAIN,
          ONE_THREAD,
          OptFlags.UNREGISTERED,
          OptFlags.HELP);

  /** Returns the exit status. */
  int run(CommandLine line) {
    for (CommandLine.Other flag : line.others()) {
      if (!LEVELS.contains(flag.name())) {
        throw line.unknown(flag, List.of());
      }
    }
    Context context = Job.context(line, console).onDiagnostic(console::report);
    List<String> words = line.positional().isEmpty() ? List.of("-") : line.positional();
    SourceFile source = console.read(words.getFirst());
    ModuleOp module =
        words.getFirst().endsWith(".ll")
            ? LlvmImport.read(context, source)
            : new FileParser(context, source).module();
    int[] status = {0};
    // A stack that is deep enough for real programs, and that endless recursion soon fills.
    Nesting.runOnStackOf(
        Workers.STACK_BYTES,
        () ->
            new Destination("-", console)
                .write(stream -> {
                  try (Device device = open(line.text(DEVICE, "cpu"))) {
                    status[0] = execute(line, module, words, device, new ProgramOutput(stream));
                  } catch (UncheckedIOException e) {
                    throw requireNonNull(e.getCause());
                  }
                }));
    return status[0];
  }

  private static @Nullable Device open(String device) {
    return switch (device) {
      case "cpu" -> null;
      case "vulkan" -> Device.vulkan();
      case "cuda" -> Device.cuda();
      default -> throw MlirException.of("--device takes cpu, vulkan or cuda, not '%s'", device);
    };
  }

  private int execute(
      CommandLine line,
      ModuleOp module,
      List<String> words,
      @Nullable Device device,
      OutputStream stream) {
    OutputStream output = new BufferedOutputStream(stream);
    String name = line.text(ENTRY, "main");
    List<Path> libraries =
        line.words(LIBRARIES).stream()
            .filter(library ->
                !library.isEmpty() && !library.matches(".*libmlir_(c_)?runner_utils\\b.*"))
            .map(Path::of)
            .toList();
    Program program =
        Jit.compile(
            module,
            JitOptions.standard()
                .entry(name)
                .output(output)
                .libraries(libraries)
                .accelerator(device)
                .scheduled(!line.isOn(PLAIN)));
    if (name.equals("main") && !line.has(RESULT) && program.isInC()) {
      CLibrary.endProcessOnClosedPipe();
      return program.runMain(words);
    }
    if (words.size() > 1) {
      throw MlirException.of("only a C program's main takes arguments such as '%s'", words.get(1));
    }
    // Tests that are written for mlir-runner expect its result ahead of what is still buffered.
    boolean ahead = line.has(RESULT) && !Console.isTerminal();
    Printout results = new Printout(ahead ? stream : output);
    return program.runToExit(() -> {
      List<Object> values =
          new FileCall(program.function(name), line.all(INPUT), line.all(OUTPUT), console).run();
      if (!line.text(RESULT, "").equals("void")) {
        values.forEach(results::result);
      }
    });
  }
}
