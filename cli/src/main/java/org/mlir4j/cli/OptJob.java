package org.mlir4j.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.ir.text.ExpectedDiagnostics;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.rewrite.pass.PassManager;
import org.mlir4j.rewrite.pass.Pipeline;

/** What {@code mlir4j opt} does to each chunk: read it, run the passes, and print it. */
final class OptJob {
  private final Console console;
  private final CommandLine line;
  private final Context context;
  private final Pipeline pipeline;
  private final PrintOptions options;
  private final PassManager manager = new PassManager();
  private final Timing timing = new Timing();
  private final boolean verifiesEach;
  private boolean succeeded = true;

  OptJob(Console console, CommandLine line, Context context, Pipeline pipeline) {
    this.console = console;
    this.line = line;
    this.context = context;
    this.pipeline = pipeline;
    options =
        PrintOptions.DEFAULT
            .generic(line.isOn(OptFlags.GENERIC))
            .locations(line.isOn(OptFlags.DEBUG_INFO))
            .localScope(line.isOn(OptFlags.LOCAL_SCOPE))
            .hexAbove(line.limit(OptFlags.HEX, PrintOptions.USUAL_HEX_LIMIT))
            .elideAbove(line.limit(OptFlags.ELIDE, -1))
            .elideResourcesAbove(line.limit(OptFlags.ELIDE_RESOURCES, -1));
    verifiesEach = !line.has(OptFlags.VERIFY_EACH) || line.isOn(OptFlags.VERIFY_EACH);
    manager.verifyEach(verifiesEach);
    if (IrDumps.areWanted(line)) {
      manager.observe(new IrDumps(console, line, options, context));
    }
    if (line.isOn(OptFlags.TIMING)) {
      manager.observe(timing);
    }
  }

  /** The chunk's new text, or null if it failed. */
  @Nullable FilePrinter process(Chunk chunk) {
    ExpectedDiagnostics expected =
        line.isOn(OptFlags.VERIFY_DIAGNOSTICS) ? new ExpectedDiagnostics(context, chunk) : null;
    context.onDiagnostic(expected != null ? expected::accept : this::report);
    FilePrinter text = null;
    try {
      text = transform(chunk);
    } catch (MlirException e) {
      context.report(e.diagnostic());
    } catch (RuntimeException e) {
      console.reportFault(e);
      succeeded = false;
    }
    if (expected != null) {
      expected.mismatches().forEach(this::report);
    }
    return text;
  }

  private void report(Diagnostic diagnostic) {
    console.report(diagnostic);
    succeeded &= diagnostic.severity() != Diagnostic.Severity.ERROR;
  }

  private FilePrinter transform(Chunk chunk) {
    FileParser parser = new FileParser(context, chunk);
    Operation root = read(parser);
    timing.lap("Parse");
    root.verify();
    if (line.isOn(OptFlags.VERIFY_ROUNDTRIP)) {
      verifyRoundTrip(root);
    }
    timing.lap("Verify");
    if (!pipeline.isEmpty()) {
      manager.run(pipeline, root);
    }
    timing.lap("Passes");
    FilePrinter text =
        new FilePrinter(options.verified(verifiesEach).exclusive(true))
            .print(root, parser.externalResources());
    timing.lap("Print");
    return text;
  }

  private Operation read(FileParser parser) {
    return line.isOn(OptFlags.NO_IMPLICIT_MODULE) ? parser.onlyOp() : parser.module();
  }

  private void verifyRoundTrip(Operation root) {
    PrintOptions exact = PrintOptions.DEFAULT.locations(true).generic(true).verified(true);
    String expected = new FilePrinter(exact).print(root).toString();
    for (String text :
        List.of(expected, new FilePrinter(exact.generic(false)).print(root).toString())) {
      if (!new FilePrinter(exact)
          .print(read(new FileParser(context, SourceFile.of("<printed>", text))))
          .toString()
          .equals(expected)) {
        throw root.error("it does not read back the same from its printed form");
      }
    }
  }

  boolean succeeded() {
    return succeeded;
  }

  void finish() {
    if (line.isOn(OptFlags.TIMING)) {
      console.log(timing.report());
    }
  }
}
