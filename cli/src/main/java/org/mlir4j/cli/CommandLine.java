package org.mlir4j.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Spelling;

/**
 * A command's arguments. A flag takes one dash or two, and its value after {@code =} or a space.
 */
final class CommandLine {
  /** A flag that the command did not declare, such as a pass. */
  record Other(String name, String value) {}

  private final List<Flag> flags;
  private final Map<String, List<String>> values = new HashMap<>();
  private final List<Other> others = new ArrayList<>();
  private final List<String> files = new ArrayList<>();

  CommandLine(List<Flag> flags, List<String> arguments) {
    this.flags = flags;
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String argument = rest.next();
      if (argument.equals("--")) {
        rest.forEachRemaining(files::add);
      } else if (argument.length() > 1 && argument.startsWith("-")) {
        add(argument.substring(argument.startsWith("--") ? 2 : 1), rest);
      } else {
        files.add(argument);
      }
    }
  }

  private void add(String setting, Iterator<String> rest) {
    int equals = setting.indexOf('=');
    String name =
        setting.equals("h") ? "help" : equals < 0 ? setting : setting.substring(0, equals);
    String value = equals < 0 ? "" : setting.substring(equals + 1);
    for (Flag flag : flags) {
      if (flag.name().equals(name)) {
        if (equals < 0 && flag.needsValue() && !rest.hasNext()) {
          throw MlirException.of("a value is missing in %s", flag.usage());
        }
        values.putIfAbsent(name, new ArrayList<>());
        all(flag).add(equals < 0 && flag.needsValue() ? rest.next() : value);
        return;
      }
    }
    for (Flag flag : flags) {
      // As in -Iinclude.
      if (flag.name().length() == 1
          && Character.isUpperCase(flag.name().charAt(0))
          && setting.startsWith(flag.name())) {
        add(flag.name() + "=" + setting.substring(1), rest);
        return;
      }
    }
    others.add(new Other(name, value));
  }

  /** The flag's values, in order. */
  List<String> all(Flag flag) {
    return values.getOrDefault(flag.name(), List.of());
  }

  boolean has(Flag flag) {
    return !all(flag).isEmpty();
  }

  /** The flag's last value. */
  String text(Flag flag, String byDefault) {
    return has(flag) && !all(flag).getLast().isEmpty() ? all(flag).getLast() : byDefault;
  }

  boolean isOn(Flag flag) {
    return has(flag)
        && switch (text(flag, "1").toLowerCase(Locale.ROOT)) {
          case "1", "true" -> true;
          case "0", "false" -> false;
          default ->
              throw MlirException.of(
                  "--%s is true or false, not '%s'", flag.name(), text(flag, ""));
        };
  }

  /** A count that is a limit. A negative one is none. */
  long limit(Flag flag, long byDefault) {
    try {
      long value = has(flag) ? Long.parseLong(text(flag, "")) : byDefault;
      return value < 0 ? Long.MAX_VALUE : value;
    } catch (NumberFormatException e) {
      throw MlirException.of("--%s is a number, not '%s'", flag.name(), text(flag, ""));
    }
  }

  /** The words of a flag that takes a list with commas. */
  List<String> words(Flag flag) {
    List<String> words = new ArrayList<>();
    for (String list : all(flag)) {
      words.addAll(List.of(list.split(",", -1)));
    }
    return words;
  }

  List<Other> others() {
    return others;
  }

  /** The arguments that are not flags. */
  List<String> positional() {
    return files;
  }

  /** The one input, which is standard input if none is named. */
  String input() {
    if (files.size() > 1) {
      throw MlirException.of(
          "there can be only one input, not '%s' and '%s'", files.get(0), files.get(1));
    }
    return files.isEmpty() ? "-" : files.getFirst();
  }

  /** The error for a flag that is neither declared nor one of these. */
  MlirException unknown(Other other, List<String> more) {
    List<String> known = new ArrayList<>(more);
    flags.forEach(flag -> known.add(flag.name()));
    return MlirException.of(
        "there is no flag --%s%s", other.name, Spelling.hint(other.name, known));
  }
}
