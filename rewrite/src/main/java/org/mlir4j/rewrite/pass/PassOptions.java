package org.mlir4j.rewrite.pass;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Spelling;

/** The options that a pass was given, read by the type of each. */
public final class PassOptions {
  private final PassDefinition pass;
  private final Map<String, String> defaults = new HashMap<>();
  private final Map<String, List<String>> given = new HashMap<>();

  PassOptions(PassDefinition pass, String text) {
    this.pass = pass;
    for (PassDefinition.OptionDefinition option : pass.options()) {
      defaults.put(option.name(), option.byDefault());
    }
    for (String setting : PipelineSyntax.split(PipelineSyntax.unwrap(text), ' ')) {
      int equals = setting.indexOf('=');
      String name = equals < 0 ? setting : setting.substring(0, equals);
      if (!defaults.containsKey(name)) {
        throw MlirException.of(
            "pass '%s' has no option '%s'%s",
            pass.name(), name, Spelling.hint(name, defaults.keySet()));
      }
      given
          .computeIfAbsent(name, _ -> new ArrayList<>())
          .add(equals < 0 ? "" : setting.substring(equals + 1));
    }
  }

  /** A string. */
  public String text(String name) {
    return PipelineSyntax.unwrap(written(name).getLast());
  }

  /** A list of strings, separated by commas. Giving the option again adds to it. */
  public List<String> texts(String name) {
    List<String> elements = new ArrayList<>();
    for (String list : written(name)) {
      for (String element :
          PipelineSyntax.split(list.startsWith("{") ? PipelineSyntax.unwrap(list) : list, ',')) {
        elements.add(PipelineSyntax.unwrap(element));
      }
    }
    elements.removeIf(String::isEmpty);
    return List.copyOf(elements);
  }

  /** A boolean, which is true if only its name is given. */
  public boolean flag(String name) {
    return switch (text(name).toLowerCase(Locale.ROOT)) {
      case "" -> given.containsKey(name);
      case "true", "1" -> true;
      case "false", "0" -> false;
      default -> throw mismatch(name, "true or false", text(name));
    };
  }

  /** A {@code long}. */
  public long integer(String name) {
    return text(name).isEmpty() && !given.containsKey(name) ? 0 : number(name, text(name));
  }

  /** An {@code int}. */
  public int smallInteger(String name) {
    long value = integer(name);
    if (value != (int) value) {
      throw mismatch(name, "an integer of 32 bits", text(name));
    }
    return (int) value;
  }

  /** A list of integers. */
  public List<Long> integers(String name) {
    return texts(name).stream().map(element -> number(name, element)).toList();
  }

  /**
   * One of an enum's constants, by default the first. {@code TWO_WORDS} is written {@code
   * two-words}.
   */
  public <E extends Enum<E>> E choice(String name, E[] constants) {
    String wanted = text(name);
    List<String> keywords = new ArrayList<>();
    for (E constant : constants) {
      if (letters(constant.name()).equalsIgnoreCase(letters(wanted))
          || (wanted.isEmpty() && !given.containsKey(name))) {
        return constant;
      }
      keywords.add(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
    throw mismatch(name, "one of " + String.join(", ", keywords), wanted);
  }

  private static String letters(String word) {
    return word.replace("_", "").replace("-", "");
  }

  private List<String> written(String name) {
    return given.getOrDefault(name, List.of(requireNonNull(defaults.get(name), name)));
  }

  private long number(String name, String text) {
    try {
      return Long.decode(text);
    } catch (NumberFormatException _) {
      throw mismatch(name, "an integer", text);
    }
  }

  private MlirException mismatch(String name, String expected, String found) {
    return MlirException.of(
        "option '%s' of pass '%s' must be %s, not '%s'", name, pass.name(), expected, found);
  }
}
