package org.mlir4j.cli;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.ods.irdl.Irdl;
import org.mlir4j.rewrite.pass.PassDefinition;
import org.mlir4j.rewrite.pass.Pipeline;

/** {@code mlir4j opt}: its arguments and its help. */
record OptCommand(Console console) {
  boolean run(CommandLine line) {
    Context context = Job.context(line, console);
    for (String file : line.all(OptFlags.IRDL)) {
      Irdl.load(new FileParser(context, console.read(file)).module());
    }
    String page = page(line, context);
    if (page != null) {
      console.print(page);
      return true;
    }
    Batch batch = new Batch(console, line, context);
    OptJob job =
        new OptJob(
            console,
            line,
            context,
            batch,
            ApplyPatterns.before(pipeline(line, context), line, context));
    boolean succeeded = batch.run(job);
    job.finish();
    return succeeded;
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
    if (line.isOn(OptFlags.DUMP_PIPELINE) && !line.has(OptFlags.LOWER_TO)) {
      console.log(pipeline + "\n");
    }
    return pipeline;
  }

  /** What a flag asks to be shown in place of any work. */
  private static @Nullable String page(CommandLine line, Context context) {

    if (line.has(OptFlags.SHOW_DIALECTS)) {
      return "Available Dialects: " + String.join(",", context.catalog().names("dialect")) + "\n";
    }
    return line.has(OptFlags.LIST_PASSES)
        ? passes(context)
        : line.has(OptFlags.VERSION) ? Main.version() : null;
  }

  private static String passes(Context context) {
    StringBuilder text = new StringBuilder();
    for (PassDefinition pass : PassDefinition.all(context)) {
      text.append(Flag.helpLine("--" + pass.name(), pass.summary()));
      pass.options()
          .forEach(option ->
              text.append(
                  Flag.helpLine(
                      "    "
                          + option.name()
                          + (option.byDefault().isEmpty() ? "" : "=" + option.byDefault()),
                      option.help())));
    }
    return text.toString();
  }
}
