package org.mlir4j.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.bytecode.BytecodeWriter;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.ir.text.ExternalResources;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.llvm.conversion.ConvertToLlvm;
import org.mlir4j.rewrite.PatternTrace;
import org.mlir4j.rewrite.inspect.PassOutput;
import org.mlir4j.rewrite.pass.IrDumps;
import org.mlir4j.rewrite.pass.PassManager;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.rewrite.pass.Reproducer;
import org.mlir4j.rewrite.pass.Timing;
import org.mlir4j.rewrite.plan.Planner;

/** What {@code mlir4j opt} does to each chunk: read it, run the passes, and print it. */
final class OptJob implements Job {
  private static final List<String> TARGETS = List.of("llvm", "spirv", "nvvm");

  private final Batch batch;
  private final Console console;
  private final CommandLine line;
  private final Context context;
  private final Pipeline pipeline;
  private final @Nullable Planner planner;
  private final PrintOptions options;
  private final PassManager manager = new PassManager();
  private final Timing timing = new Timing();
  private final CrashFile crashFile;
  private final boolean verifiesEach;
  private final @Nullable Report report;

  OptJob(Console console, CommandLine line, Context context, Batch batch, Pipeline pipeline) {
    this.batch = batch;
    this.console = console;
    this.line = line;
    this.context = context;
    String target = line.text(OptFlags.LOWER_TO, "");
    if (line.has(OptFlags.LOWER_TO) && !TARGETS.contains(target)) {
      throw MlirException.of("--lower-to takes llvm, spirv or nvvm, not '%s'", target);
    }
    planner = target.equals("llvm") ? ConvertToLlvm.planner() : null;
    this.pipeline =
        target.isEmpty() || planner != null ? pipeline : pipeline.add("gpu-lower-to-" + target, "");
    options = Job.printOptions(line);
    if (line.has(OptFlags.BYTECODE_VERSION) && !line.isOn(OptFlags.BYTECODE)) {
      throw MlirException.of("--emit-bytecode-version needs --emit-bytecode");
    }
    verifiesEach = !line.has(OptFlags.VERIFY_EACH) || line.isOn(OptFlags.VERIFY_EACH);
    crashFile = new CrashFile(new Destination(line.text(OptFlags.REPRODUCER, "-"), console));
    if (line.has(OptFlags.TRACE)) {
      new PatternTrace(line.text(OptFlags.TRACE, ""), console::log).start(context);
    }
    IrDumps.Choice dumps = OptFlags.dumps(line, context);
    if (dumps != null) {
      manager.observe(new IrDumps(dumps, options, (_, text) -> console.log(text)));
    }
    if (line.isOn(OptFlags.TIMING)) {
      manager.observe(timing);
    }
    report = line.has(OptFlags.REPORT) ? new Report(verifiesEach) : null;
    if (report != null) {
      if (new Destination(line.text(OptFlags.REPORT, "-"), console).is(line.input())) {
        throw MlirException.of("the report cannot be written over the input");
      }
      manager.observe(report);
    }
    context.set(PassOutput.class, new PassOutput(console::log));
  }

  @Override
  public Destination.Content process(Chunk chunk) {
    FileParser parser = new FileParser(context, chunk);
    Operation root = read(parser);
    timing.lap("Parse");
    root.verify();
    if (line.isOn(OptFlags.VERIFY_ROUNDTRIP)) {
      verifyRoundTrip(root);
    }
    timing.lap("Verify");
    ExternalResources resources = parser.externalResources();
    if (line.isOn(OptFlags.RUN_REPRODUCER)) {
      Reproducer stored = Reproducer.read(context, resources);
      resources = Reproducer.removeFrom(resources);
      if (stored.oneThread()) {
        context.useThreads(1);
      }
      runPasses(
          chunk,
          root,
          stored.pipeline().then(pipeline),
          line.has(OptFlags.VERIFY_EACH) ? verifiesEach : stored.verifyEach());
      root.verify();
    } else if (!pipeline.isEmpty() || planner != null) {
      runPasses(chunk, root, pipeline, verifiesEach);
    }
    timing.lap("Passes");
    Destination.Content text =
        line.isOn(OptFlags.BYTECODE)
            ? bytecodeWriter().write(root, resources)::writeTo
            : batch.print(root, options.verified(verifiesEach), resources);
    timing.lap("Print");
    return text;
  }

  private void runPasses(Chunk chunk, Operation root, Pipeline passes, boolean verifying) {
    List<Pipeline> planned = new ArrayList<>();
    try {
      manager.verifyEach(verifying).run(passes, root);
      if (planner != null) {
        Pipeline plan = planner.run(root, manager, planned::add);
        if (line.isOn(OptFlags.DUMP_PIPELINE)) {
          console.log(passes.then(plan) + "\n");
        }
      }
    } catch (MlirException failure) {
      if (line.has(OptFlags.REPRODUCER)) {
        // Reading the input again costs nothing when no pass fails, as keeping a copy would.
        context.forgetTypeNames();
        FileParser parser = new FileParser(context, chunk);
        Operation input = read(parser);
        Pipeline all = planned.stream().reduce(passes, Pipeline::then);
        crashFile.write(
            input,
            parser.externalResources(),
            new Reproducer(all, verifying, context.threads() == 1),
            failure);
      }
      throw failure;
    }
  }

  private BytecodeWriter bytecodeWriter() {
    return new BytecodeWriter()
        .exclusive(true)
        .version(line.limit(OptFlags.BYTECODE_VERSION, BytecodeWriter.NEWEST_VERSION));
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

  void finish() {
    if (report != null) {
      new Destination(line.text(OptFlags.REPORT, "-"), console)
          .write(stream -> report.writeTo(line.input(), stream));
    }
    if (line.isOn(OptFlags.TIMING)) {
      console.log(timing.report());
    }
  }
}
