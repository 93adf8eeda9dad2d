package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.jvm.CompiledFunction;
import org.mlir4j.jvm.Jit;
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
  private static final Flag LIBRARIES =
      new Flag(
          "shared-libs",
          "FILES",
          "Accepted for mlir-runner's own libraries, whose functions are built in");
  private static final Flag ONE_THREAD =
      new Flag(OptFlags.ONE_THREAD.name(), "", "Run parallel loops on one thread");
  private static final List<String> LEVELS = List.of("O0", "O1", "O2", "O3");

  boolean run(List<String> arguments) {
    CommandLine line =
        new CommandLine(
            List.of(ENTRY, RESULT, LIBRARIES, ONE_THREAD, OptFlags.UNREGISTERED, OptFlags.HELP),
            arguments);
    if (line.has(OptFlags.HELP)) {
      console.print(
          "Usage: mlir4j run [FLAGS] [FILE]\n\nCompiles MLIR from the file or standard input for the JVM, and calls a function that has no arguments.\n\nFlags:\n"
              + line.help());
      return true;
    }
    for (CommandLine.Other flag : line.others()) {
      if (!LEVELS.contains(flag.name())) {
        throw line.unknown(flag, List.of());
      }
    }
    Context context =
        Main.newContext()
            .allowUnregistered(line.isOn(OptFlags.UNREGISTERED))
            .onDiagnostic(console::report);
    if (line.isOn(ONE_THREAD)) {
      context.useThreads(1);
    }
    ModuleOp module = new FileParser(context, console.read(line.input())).module();
    new Destination("-", console)
        .write(stream -> {
          OutputStream buffered = new BufferedOutputStream(stream);
          CompiledFunction entry = Jit.compile(module, buffered).function(line.text(ENTRY, "main"));
          for (Object result : call(entry)) {
            if (!line.text(RESULT, "").equals("void")) {
              buffered.write(text(result).getBytes(UTF_8));
            }
          }
          buffered.flush();
        });
    return true;
  }

  /** On a stack that is deep enough for real programs, and that endless recursion soon fills. */
  private static List<Object> call(CompiledFunction entry) {
    List<Object> results = new ArrayList<>();
    Nesting.runOnStackOf(Workers.STACK_BYTES, () -> results.addAll(entry.call()));
    return results;
  }

  private static String text(Object result) {
    return (result instanceof Float || result instanceof Double
            ? String.format(Locale.ROOT, "%e", ((Number) result).doubleValue())
            : result.toString())
        + "\n";
  }
}
