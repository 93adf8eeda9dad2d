package org.mlir4j.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.rewrite.pass.PassDefinition;

/**
 * The commands, for dispatch, help and completion. Nothing of a command loads until it is chosen.
 */
enum Command {
  OPT(
      "[FLAGS] [--PASS[=OPTIONS] ...] [FILE]",
      "Read MLIR, run passes on it in order, and print it"),
  TRANSLATE("--TRANSLATION [FLAGS] [FILE]", "Turn MLIR into LLVM IR, SPIR-V or PTX, or back"),
  RUN("[FLAGS] [FILE] [-- ARGUMENTS]", "Compile MLIR, FIR or LLVM IR for the JVM, and run it"),
  COMPILE("[FLAGS] [FILE] -o JAR", "Write a jar that runs, or is called from Java, on its own"),
  TBLGEN(
      "[FLAGS] [FILE]",
      "Read TableGen, and write its records, or its dialect as Java or as a page"),
  PDLL("[FLAGS] [FILE]", "Check PDLL patterns, and write them as pdl"),
  QUERY("[FLAGS] [FILE ...]", "Find ops by matchers, or where a name is defined and used"),
  LSP("[FLAGS]", "Serve an editor with errors, definitions and completions for MLIR and PDLL"),
  REDUCE(
      "FILE [FLAGS] [-- COMMAND {}]",
      "Shrink a file while a command exits with 0, or while passes fail"),
  CONFIG("FLAG", "Show how to compile against this installation"),
  HELP("[FLAGS] [NAME]", "Describe a command, a dialect, an op, a type, an attribute or a pass"),
  COMPLETION("bash|zsh|fish", "Write the script that lets a shell complete all this");

  private final String synopsis;
  private final String summary;

  Command(String synopsis, String summary) {
    this.synopsis = synopsis;
    this.summary = summary;
  }

  /** As it is typed. */
  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  String summary() {
    return summary;
  }

  static @Nullable Command find(String word) {
    for (Command command : values()) {
      if (command.word().equals(word)) {
        return command;
      }
    }
    return null;
  }

  static List<String> words() {
    return Stream.of(values()).map(Command::word).toList();
  }

  List<Flag> flags() {
    return switch (this) {
      case OPT -> OptFlags.ALL;
      case TRANSLATE -> TranslateCommand.FLAGS;
      case RUN -> RunCommand.FLAGS;
      case COMPILE -> CompileCommand.FLAGS;
      case TBLGEN -> TblgenCommand.FLAGS;
      case PDLL -> PdllCommand.FLAGS;
      case QUERY -> QueryCommand.FLAGS;
      case LSP -> LspCommand.FLAGS;
      case REDUCE -> ReduceCommand.FLAGS;
      case CONFIG -> ConfigCommand.FLAGS;
      case HELP -> HelpCommand.FLAGS;
      case COMPLETION -> CompletionCommand.FLAGS;
    };
  }

  /** The flags that name passes or translations. The command checks those itself. */
  List<Flag> choices(Context context) {
    return switch (this) {
      case OPT ->
          PassDefinition.all(context).stream()
              .map(pass -> new Flag(pass.name(), "", pass.summary()))
              .toList();
      case TRANSLATE -> Translations.FLAGS;
      default -> List.of();
    };
  }

  /** Returns the exit status. */
  int run(List<String> arguments, Console console) {
    CommandLine line = new CommandLine(flags(), arguments);
    if (line.has(OptFlags.HELP)) {
      console.print(help(UserDialects.context(line, console)));
      return 0;
    }
    if (!line.others().isEmpty() && this != OPT && this != TRANSLATE && this != RUN) {
      throw line.unknown(line.others().getFirst(), List.of());
    }
    boolean succeeded = true;
    switch (this) {
      case RUN -> {
        return new RunCommand(console).run(line);
      }
      case OPT -> succeeded = new OptCommand(console).run(line);
      case TRANSLATE -> succeeded = new TranslateCommand(console).run(line);
      case QUERY -> succeeded = new QueryCommand(console).run(line);
      case LSP -> succeeded = new LspCommand(console).run(line);
      case COMPILE -> new CompileCommand(console).run(line);
      case TBLGEN -> new TblgenCommand(console).run(line);
      case PDLL -> new PdllCommand(console).run(line);
      case REDUCE -> new ReduceCommand(console).run(line);
      case CONFIG -> new ConfigCommand(console).run(line);
      case HELP -> new HelpCommand(console).run(line);
      case COMPLETION -> new CompletionCommand(console).run(line);
    }
    return succeeded ? 0 : 1;
  }

  String help(Context context) {
    List<Flag> choices = choices(context);
    return "Usage: mlir4j %s %s\n\n%s.%s\n\nFlags:\n%s%s"
        .formatted(
            word(),
            synopsis,
            summary,
            synopsis.contains("[FILE]") ? " Without a file, it reads standard input." : "",
            Flag.help(flags()),
            choices.isEmpty()
                ? ""
                : (this == OPT
                        ? "\nPasses ('mlir4j help PASS' shows its options):\n"
                        : "\nTranslations:\n")
                    + Flag.help(choices));
  }

  static String overview() {
    return Stream.of(values())
        .map(command -> "  %-12s%s\n".formatted(command.word(), command.summary))
        .collect(
            Collectors.joining(
                "",
                "Usage: mlir4j COMMAND [FLAGS] [FILE]\n\n",
                "\n'mlir4j COMMAND --help' lists a command's flags.\n"));
  }
}
