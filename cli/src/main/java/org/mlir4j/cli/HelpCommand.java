package org.mlir4j.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Spelling;
import org.mlir4j.ods.doc.Reference;

/** {@code mlir4j help}: describes a command, or what the {@link Reference} knows. */
record HelpCommand(Console console) {
  private static final Flag PAGES =
      new Flag("pages", "FOLDER", "Write a page for each dialect and pass here");
  static final List<Flag> FLAGS = UserDialects.withFlags(PAGES, OptFlags.HELP);

  void run(CommandLine line) {
    Context context = UserDialects.context(line, console);
    Reference reference = new Reference(context);
    if (line.has(PAGES)) {
      reference
          .pages()
          .forEach((name, text) -> write(Path.of(line.text(PAGES, ".")).resolve(name), text));
    } else if (line.positional().isEmpty()) {
      console.print(Command.overview());
    }
    for (String name : line.positional()) {
      Command command = Command.find(name);
      String text = command != null ? command.help(context) : reference.lookUp(name);
      if (text == null) {
        throw MlirException.of(
            "there is no command, dialect, op, type, attribute or pass named '%s'%s",
            name, Spelling.hint(name, reference.names()));
      }
      console.print(text);
    }
  }

  private void write(Path file, String text) {
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
    } catch (IOException e) {
      throw MlirException.of("cannot write %s: %s", file, Destination.cause(e));
    }
    new Destination(file.toString(), console).write(text);
  }
}
