package org.mlir4j.cli;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A flag of a command.
 *
 * @param value what help shows for its value: empty for a switch, and in brackets if it may be left
 *     out
 */
record Flag(String name, String value, String help) {
  boolean needsValue() {
    return !value.isEmpty() && !value.startsWith("[");
  }

  String usage() {
    return name.length() == 1
        ? "-" + name + " " + value
        : "--"
            + name
            + (value.isEmpty() ? "" : needsValue() ? "=" + value : "[=" + value.substring(1));
  }

  /** A line of help for each flag. */
  static String help(List<Flag> flags) {
    return flags.stream()
        .map(flag -> helpLine(flag.usage(), flag.help))
        .collect(Collectors.joining());
  }

  static String helpLine(String usage, String help) {
    int column = 36;
    return "  "
        + usage
        + (usage.length() < column
            ? " ".repeat(column - usage.length())
            : "\n  " + " ".repeat(column))
        + help
        + "\n";
  }
}
