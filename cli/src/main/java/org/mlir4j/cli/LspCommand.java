package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.List;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.lsp.Server;
import org.mlir4j.lsp.Settings;

/** {@code mlir4j lsp}: the language server, on standard input and output. */
record LspCommand(Console console) {
  private static final Flag STDIO =
      new Flag("stdio", "", "Talk on standard input and output, as it does anyway");
  private static final Flag DATABASE =
      new Flag("pdll-compilation-database", "FILE", "Ignored; VS Code always gives it. Use -I");
  static final List<Flag> FLAGS =
      UserDialects.withFlags(OptFlags.UNREGISTERED, STDIO, DATABASE, OptFlags.HELP);

  /** Returns whether the editor ended the conversation as it should. */
  boolean run(CommandLine line) {
    if (!line.positional().isEmpty()) {
      throw MlirException.of(
          "the language server takes no file, not '%s'; an editor starts it",
          line.positional().getFirst());
    }
    Settings settings =
        new Settings(
            line.all(UserDialects.LOAD),
            line.all(Includes.FOLDER),
            line.all(Includes.MACRO),
            line.isOn(OptFlags.UNREGISTERED));
    // What a user's dialect prints must not get into the protocol.
    PrintStream out = System.out;
    System.setOut(new PrintStream(console.err(), true, UTF_8));
    try {
      return Server.serve(console.in(), console.out(), settings, this::context);
    } finally {
      System.setOut(out);
    }
  }

  private Context context(Settings settings) {
    return UserDialects.context(
        settings.dialects(), Includes.of(settings.includeFolders(), settings.macros()), console);
  }
}
