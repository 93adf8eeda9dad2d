package org.mlir4j.ods.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** An author's text, made safe to stand in a page or in a documentation comment. */
public final class Markdown {
  private static final Pattern CODE_OR_MARKUP = Pattern.compile("(`+)[^`]*\\1|[<`]|(?<=\\{)@|^ *@");

  private Markdown() {}

  /**
   * Without its common indent, and with HTML and documentation tags outside code turned into text.
   */
  static List<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    String fence = null;
    for (String line :
        (text.startsWith("\n") ? text : text.stripLeading())
            .stripTrailing()
            .stripIndent()
            .strip()
            .lines()
            .toList()) {
      String bare = line.strip();
      boolean closes = fence != null && bare.startsWith(fence) && bare.matches("`+");
      boolean opens = fence == null && bare.matches("```+[^`]*");
      lines.add(opens || closes ? bare : fence != null ? line : escaped(line));
      fence = opens ? bare.replaceFirst("[^`].*", "") : closes ? null : fence;
    }
    if (fence != null) {
      lines.add(fence);
    }
    return lines;
  }

  /** As one line. */
  public static String line(String text) {
    return escaped(text.strip().replaceAll("\\s+", " "));
  }

  /** As one cell of a table. */
  static String cell(String text) {
    return line(text).replace("|", "\\|");
  }

  /** As code, on one line. */
  public static String code(String text) {
    return "`" + text.replaceAll("[`\\s]+", " ").strip() + "`";
  }

  private static String escaped(String line) {
    return CODE_OR_MARKUP
        .matcher(line)
        .replaceAll(found ->
            found.group(1) != null
                ? "$0"
                : found.group().replace("<", "&lt;").replace("@", "&#64;").replace("`", "&#96;"));
  }
}
