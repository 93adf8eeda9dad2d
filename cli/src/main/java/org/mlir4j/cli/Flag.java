package org.mlir4j.cli;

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
}
