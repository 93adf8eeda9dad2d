package org.mlir4j.cli;

import java.util.List;
import java.util.Map;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;

/** {@code mlir4j translate}: between MLIR and other languages. */
record TranslateCommand(Console console) {
  boolean run(List<String> arguments) {
    CommandLine line = new CommandLine(Job.FLAGS, arguments);
    Context context = Job.context(line, console);
    Batch batch = new Batch(console, line, context);
    Map<Flag, Job> translations = new Translations(context, batch, Job.printOptions(line)).all();
    if (line.has(OptFlags.HELP)) {
      console.print(
          "Usage: mlir4j translate --TRANSLATION [FLAGS] [FILE]\n\nTranslations:\n"
              + new CommandLine(List.copyOf(translations.keySet()), List.of()).help()
              + "\nFlags:\n"
              + line.help());
      return true;
    }
    List<String> names = translations.keySet().stream().map(Flag::name).toList();
    for (CommandLine.Other flag : line.others()) {
      if (!names.contains(flag.name())) {
        throw line.unknown(flag, names);
      }
    }
    if (line.others().size() != 1) {
      throw MlirException.of("name one translation: --%s", String.join(" or --", names));
    }
    return batch.run(
        List.copyOf(translations.values()).get(names.indexOf(line.others().getFirst().name())));
  }
}
