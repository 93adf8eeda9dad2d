package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.rewrite.pass.PassDefinition;
import org.mlir4j.rewrite.pass.Pipeline;

/** {@code mlir4j opt}: its arguments, its help, and its loop over the input's chunks. */
record OptCommand(Console console) {
  boolean run(List<String> arguments) {
    CommandLine line = new CommandLine(OptFlags.ALL, arguments);
    Context context = Main.newContext().allowUnregistered(line.isOn(OptFlags.UNREGISTERED));
    String page = page(line, context);
    if (page != null) {
      console.print(page);
      return true;
    }
    if (line.isOn(OptFlags.ONE_THREAD)) {
      context.useThreads(1);
    }
    OptJob job = new OptJob(console, line, context, pipeline(line, context));
    SourceFile source = console.read(line.input());
    List<Chunk> chunks =
        line.has(OptFlags.SPLIT)
            ? Chunk.split(source, line.text(OptFlags.SPLIT, Chunk.MARKER))
            : List.of(Chunk.whole(source));
    List<@Nullable FilePrinter> texts = new ArrayList<>();
    for (Chunk chunk : chunks) {
      context.forgetTypeNames();
      texts.add(job.process(chunk));
    }
    Destination destination = new Destination(line.text(OptFlags.OUTPUT, "-"), console);
    if (job.succeeded() || destination.isConsole()) {
      destination.write(
          stream -> write(texts, line.text(OptFlags.OUTPUT_MARKER, Chunk.MARKER), stream));
    }
    job.finish();
    return job.succeeded();
  }

  private static void write(List<@Nullable FilePrinter> texts, String marker, OutputStream stream)
      throws IOException {
    OutputStream buffered = new BufferedOutputStream(stream);
    for (int i = 0; i < texts.size(); i++) {
      FilePrinter text = texts.get(i);
      if (i > 0) {
        buffered.write(marker.concat("\n").getBytes(UTF_8));
      }
      if (text != null) {
        text.writeTo(buffered);
        buffered.write('\n');
      }
    }
    buffered.flush();
  }

  private Pipeline pipeline(CommandLine line, Context context) {
    Pipeline pipeline = Pipeline.parse(line.text(OptFlags.PIPELINE, ""));
    for (CommandLine.Other flag : line.others()) {
      if (PassDefinition.find(context, flag.name()) == null) {
        throw line.unknown(flag, context.catalog().names("pass"));
      }
      if (line.has(OptFlags.PIPELINE)) {
        throw MlirException.of(
            "--%s cannot go with --pass-pipeline; name it in the pipeline", flag.name());
      }
      pipeline = pipeline.add(flag.name(), flag.value());
    }
    pipeline.check(context);
    if (line.isOn(OptFlags.DUMP_PIPELINE)) {
      console.log(pipeline + "\n");
    }
    return pipeline;
  }

  /** What a flag asks to be shown in place of any work. */
  private static @Nullable String page(CommandLine line, Context context) {
    if (line.has(OptFlags.HELP)) {
      return "Usage: mlir4j opt [FLAGS] [--PASS[=OPTIONS] ...] [FILE]\n\nReads MLIR from the file or standard input, runs the passes in order, and prints the result.\n\nFlags:\n"
          + line.help()
          + "\nPasses (--list-passes shows their options):\n"
          + passes(context, false);
    }
    if (line.has(OptFlags.SHOW_DIALECTS)) {
      return "Available Dialects: " + String.join(",", context.catalog().names("dialect")) + "\n";
    }
    return line.has(OptFlags.LIST_PASSES)
        ? passes(context, true)
        : line.has(OptFlags.VERSION) ? Main.version() : null;
  }

  private static String passes(Context context, boolean withOptions) {
    StringBuilder text = new StringBuilder();
    for (PassDefinition pass : PassDefinition.all(context)) {
      text.append(CommandLine.helpLine("--" + pass.name(), pass.summary()));
      if (withOptions) {
        pass.options()
            .forEach(option ->
                text.append(
                    CommandLine.helpLine(
                        "    "
                            + option.name()
                            + (option.byDefault().isEmpty() ? "" : "=" + option.byDefault()),
                        option.help())));
      }
    }
    return text.toString();
  }
}
