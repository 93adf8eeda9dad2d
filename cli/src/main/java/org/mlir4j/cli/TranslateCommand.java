package org.mlir4j.cli;

import java.util.List;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;

/** {@code mlir4j translate}: between MLIR and other languages. */
record TranslateCommand(Console console) {
  static final List<Flag> FLAGS =
      UserDialects.withFlags(
          OptFlags.OUTPUT,
          OptFlags.UNREGISTERED,
          OptFlags.NO_IMPLICIT_MODULE,
          OptFlags.SPLIT,
          OptFlags.OUTPUT_MARKER,
          OptFlags.VERIFY_DIAGNOSTICS,
          OptFlags.GENERIC,
          OptFlags.DEBUG_INFO,
          OptFlags.LOCAL_SCOPE,
          OptFlags.HEX,
          OptFlags.ELIDE,
          OptFlags.ELIDE_RESOURCES,
          OptFlags.ONE_THREAD,
          OptFlags.HELP);

  boolean run(CommandLine line) {
    Context context = Job.context(line, console);
    Batch batch = new Batch(console, line, context);

    List<String> names = Translations.FLAGS.stream().map(Flag::name).toList();
    for (CommandLine.Other flag : line.others()) {
      if (!names.contains(flag.name())) {
        throw line.unknown(flag, names);
      }
    }
    if (line.others().size() != 1) {
      throw MlirException.of("name one translation: --%s", String.join(" or --", names));
    }
    Translations translations = new Translations(context, batch, Job.printOptions(line));
    return batch.run(chunk -> translations.translate(line.others().getFirst().name(), chunk));
  }
}
