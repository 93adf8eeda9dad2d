package org.mlir4j.cli;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ods.doc.Reference;

/**
 * {@code mlir4j completion}: a script that lets a shell complete commands, flags, passes and the
 * names that help knows.
 */
record CompletionCommand(Console console) {
  static final List<Flag> FLAGS = List.of(OptFlags.HELP);

  void run(CommandLine line) {
    Context context = Main.newContext();
    console.print(
        switch (line.input()) {
          case "bash" -> bash(context);
          case "zsh" ->
              "autoload -U +X compinit bashcompinit\n(( $+functions[compdef] )) || compinit\nbashcompinit\n"
                  + bash(context);
          case "fish" -> fish(context);
          default -> throw MlirException.of("name a shell: bash, zsh or fish");
        });
  }

  private static List<Flag> flags(Command command, Context context) {
    return Stream.concat(command.flags().stream(), command.choices(context).stream()).toList();
  }

  private static List<String> arguments(Command command, Context context) {
    return switch (command) {
      case HELP ->
          Stream.concat(Command.words().stream(), new Reference(context).names().stream()).toList();
      case COMPLETION -> List.of("bash", "zsh", "fish");
      default -> List.of();
    };
  }

  private static String bash(Context context) {
    String cases =
        Stream.of(Command.values())
            .map(command ->
                "    %s) flags='%s' words='%s' ;;\n"
                    .formatted(
                        command.word(),
                        flags(command, context).stream()
                            .map(flag ->
                                flag.name().length() == 1 ? "-" + flag.name() : "--" + flag.name())
                            .collect(Collectors.joining(" ")),
                        String.join(" ", arguments(command, context))))
            .collect(Collectors.joining());
    return """
    _mlir4j() {
      local current=${COMP_WORDS[COMP_CWORD]} flags= words=
      case ${COMP_WORDS[1]} in
    %s  esac
      if [[ $COMP_CWORD == 1 ]]; then words='%s'; elif [[ $current == -* ]]; then words=$flags; fi
      COMPREPLY=($(compgen -W "$words" -- "$current"))
    }
    complete -o default -F _mlir4j mlir4j ./mlir4j
    """
        .formatted(cases, String.join(" ", Command.words()));
  }

  private static String fish(Context context) {
    StringBuilder script = new StringBuilder();
    for (Command command : Command.values()) {
      script.append(
          "complete -c mlir4j -f -n __fish_use_subcommand -a %s -d %s\n"
              .formatted(command.word(), quoted(command.summary())));
      String start = "complete -c mlir4j -n '__fish_seen_subcommand_from " + command.word() + "'";
      flags(command, context)
          .forEach(flag ->
              script.append(
                  "%s %s %s%s -d %s\n"
                      .formatted(
                          start,
                          flag.name().length() == 1 ? "-s" : "-l",
                          flag.name(),
                          flag.needsValue() ? " -r" : "",
                          quoted(flag.help()))));
      List<String> words = arguments(command, context);
      script.append(
          words.isEmpty() ? "" : start + " -f -a " + quoted(String.join(" ", words)) + "\n");
    }
    return script.toString();
  }

  private static String quoted(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }
}
