package org.mlir4j.testing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Checks a text against {@code CHECK:}, {@code CHECK-NEXT:}, {@code CHECK-SAME:} and {@code
 * CHECK-NOT:} comments. In one, <code>{{regex}}</code> is a regular expression, {@code
 * [[NAME:regex]]} also names what it matches, and {@code [[NAME]]} matches that again.
 */
public final class FileCheck {
  private static final Pattern DIRECTIVE =
      Pattern.compile("// *CHECK(-[A-Z0-9-]+)?: *(.*?)\\s*$", Pattern.MULTILINE);
  private static final Pattern PART =
      Pattern.compile("\\{\\{(?<regex>.+?)}}|\\[\\[(?<name>[A-Z]\\w*)(?::(?<named>.+?))?]]| +|.");

  private final String text;
  private final Map<String, String> names = new HashMap<>();
  private final List<String> forbidden = new ArrayList<>();
  private int position;

  private FileCheck(String text) {
    this.text = text;
  }

  /**
   * Throws an {@link AssertionError} unless the text meets the checks. Returns how many there are.
   */
  public static int check(String checks, String text) {
    FileCheck check = new FileCheck(text);
    int count = 0;
    for (Matcher directive = DIRECTIVE.matcher(checks); directive.find(); count++) {
      check.apply(Objects.requireNonNullElse(directive.group(1), ""), directive.group(2));
    }
    check.requireAbsentUpTo(text.length());
    return count;
  }

  private void apply(String kind, String wanted) {
    if (kind.equals("-NOT")) {
      forbidden.add(wanted);
      return;
    }
    int start = kind.equals("-NEXT") ? Math.min(text.length(), lineEnd(position) + 1) : position;
    int end =
        switch (kind) {
          case "" -> text.length();
          case "-NEXT", "-SAME" -> lineEnd(start);
          default -> throw new AssertionError("there is no directive CHECK" + kind);
        };
    List<String> defined = new ArrayList<>();
    Matcher match = compile(wanted, defined).matcher(text).region(start, end);
    if (!match.find()) {
      throw failure("CHECK" + kind, wanted);
    }
    requireAbsentUpTo(match.start());
    for (int i = 0; i < defined.size(); i++) {
      names.put(defined.get(i), match.group("n" + i));
    }
    position = match.end();
  }

  private int lineEnd(int from) {
    return text.indexOf('\n', from) < 0 ? text.length() : text.indexOf('\n', from);
  }

  private void requireAbsentUpTo(int end) {
    for (String unwanted : forbidden) {
      if (compile(unwanted, new ArrayList<>()).matcher(text).region(position, end).find()) {
        throw failure("CHECK-NOT", unwanted);
      }
    }
    forbidden.clear();
  }

  private Pattern compile(String wanted, List<String> defined) {
    StringBuilder regex = new StringBuilder();
    for (Matcher part = PART.matcher(wanted); part.find(); ) {
      String name = part.group("name");
      if (part.group("named") != null) {
        regex
            .append("(?<n")
            .append(defined.size())
            .append('>')
            .append(part.group("named"))
            .append(')');
        defined.add(name);
      } else if (name != null) {
        regex.append(
            defined.contains(name)
                ? "\\k<n" + defined.lastIndexOf(name) + ">"
                : Pattern.quote(valueOf(name)));
      } else if (part.group("regex") != null) {
        regex.append("(?:").append(part.group("regex")).append(')');
      } else {
        regex.append(part.group().startsWith(" ") ? " +" : Pattern.quote(part.group()));
      }
    }
    try {
      return Pattern.compile(regex.toString());
    } catch (PatternSyntaxException e) {
      throw new AssertionError("a regular expression is malformed in: " + wanted, e);
    }
  }

  private String valueOf(String name) {
    String value = names.get(name);
    if (value == null) {
      throw new AssertionError("no earlier check defines [[" + name + "]]");
    }
    return value;
  }

  private AssertionError failure(String directive, String wanted) {
    return new AssertionError(directive + ": " + wanted + "\nfails in\n" + text);
  }
}
