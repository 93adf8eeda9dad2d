package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.ir.text.ExpectedDiagnostics;
import org.mlir4j.ir.text.ExternalResources;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.llvm.debug.DINodeAttr;

/** Runs a job on each chunk of a command's input, reports diagnostics, and writes the results. */
final class Batch {
  private final Console console;
  private final CommandLine line;
  private final Context context;
  private final Set<String> placelessWarnings = new HashSet<>();
  private boolean succeeded = true;

  Batch(Console console, CommandLine line, Context context) {
    this.console = console;
    this.line = line;
    this.context = context;
  }

  /** Returns whether all chunks succeeded. */
  boolean run(Job job) {
    SourceFile source = console.read(line.input());
    List<Destination.@Nullable Content> results = new ArrayList<>();
    for (Chunk chunk :
        line.has(OptFlags.SPLIT)
            ? Chunk.split(source, line.text(OptFlags.SPLIT, Chunk.MARKER))
            : List.of(Chunk.whole(source))) {
      results.add(process(job, chunk));
    }
    Destination destination = new Destination(line.text(OptFlags.OUTPUT, "-"), console);
    if (succeeded || destination.isConsole()) {
      destination.write(stream -> write(results, new BufferedOutputStream(stream)));
    }
    return succeeded;
  }

  private Destination.@Nullable Content process(Job job, Chunk chunk) {
    ExpectedDiagnostics expected =
        line.isOn(OptFlags.VERIFY_DIAGNOSTICS) ? new ExpectedDiagnostics(context, chunk) : null;
    context.onDiagnostic(expected != null ? expected::accept : this::report);
    context.forgetTypeNames();
    Destination.Content result = null;
    try {
      result = job.process(chunk);
    } catch (MlirException e) {
      if (e.getCause() == null) {
        context.report(e.diagnostic());
      } else {
        // No comment can expect a crash.
        report(e.diagnostic());
        console.showStack(e.getCause());
      }
    } catch (RuntimeException e) {
      console.reportFault(e);
      succeeded = false;
    }
    if (expected != null) {
      expected.mismatches().forEach(this::report);
    }
    return result;
  }

  /** A warning about no place in particular is given once for all chunks. */
  void report(Diagnostic diagnostic) {
    boolean error = diagnostic.severity() == Diagnostic.Severity.ERROR;
    if (error || diagnostic.location() != null || placelessWarnings.add(diagnostic.message())) {
      console.report(diagnostic);
    }
    succeeded &= !error;
  }

  /** Prints MLIR, with a warning if that loses debug info. */
  Destination.Content print(Operation root, PrintOptions options, ExternalResources external) {
    if (!line.isOn(OptFlags.DEBUG_INFO) && hasDebugInfo(root)) {
      report(
          new Diagnostic(
              Diagnostic.Severity.WARNING,
              null,
              "debug info is left out; --mlir-print-debuginfo keeps it"));
    }
    return new FilePrinter(options.exclusive(true)).print(root, external)::writeTo;
  }

  /** It hangs from the locations of functions. */
  private static boolean hasDebugInfo(Operation root) {
    if (!root.context().catalog().hasLoadedAttribute("llvm.di_subprogram")) {
      return false;
    }
    for (Operation op = root;
        op != null;
        op =
            op.definition().isSymbol() && !(op instanceof ModuleOp)
                ? Walk.nextSkippingInside(op, root)
                : Walk.next(op, root)) {
      if (op.definition().isSymbol()
          && op.location() instanceof FusedLocation fused
          && fused.metadata() instanceof DINodeAttr) {
        return true;
      }
    }
    return false;
  }

  private void write(List<Destination.@Nullable Content> results, OutputStream stream)
      throws IOException {
    for (int i = 0; i < results.size(); i++) {
      Destination.Content result = results.get(i);
      if (i > 0) {
        stream.write(line.text(OptFlags.OUTPUT_MARKER, Chunk.MARKER).concat("\n").getBytes(UTF_8));
      }
      if (result != null) {
        result.writeTo(stream);
        if (!line.isOn(OptFlags.BYTECODE) && !(result instanceof Destination.Binary)) {
          stream.write('\n');
        }
      }
    }
    stream.flush();
  }
}
