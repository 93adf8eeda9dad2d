package org.mlir4j.rewrite.pass;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.MlirException;

/** Reads the text of pipelines and options, in which brackets and quotes hide separators. */
final class PipelineSyntax {
  private static final String OPENERS = "({[\"'";
  private static final String CLOSERS = ")}]\"'";

  /** Far more than any pipeline needs, and safe on any thread. */
  private static final int MAX_DEPTH = 200;

  private PipelineSyntax() {}

  static List<Step> steps(String text) {
    List<Step> steps = new ArrayList<>();
    for (String element : split(text, ',')) {
      int open = 0;
      while (open < element.length()
          && element.charAt(open) != '('
          && element.charAt(open) != '{') {
        open++;
      }
      String name = element.substring(0, open).strip();
      if (name.isEmpty()
          || (open < element.length() && closing(element, open, 0) != element.length() - 1)) {
        throw MlirException.of(
            "expected 'pass', 'pass{options}' or 'op(passes)' in the pipeline, not '%s'", element);
      }
      String inside =
          open < element.length() ? element.substring(open + 1, element.length() - 1).strip() : "";
      steps.add(
          element.startsWith("(", open)
              ? new Step.Nested(name, steps(inside), false)
              : new Step.Named(name, inside));
    }
    return steps;
  }

  /**
   * The pieces between separators, stripped, but for empty ones. A space stands for any white
   * space.
   */
  static List<String> split(String text, char separator) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= text.length(); at = skip(text, at, 0) + 1) {
      if (at == text.length()
          || text.charAt(at) == separator
          || (separator == ' ' && Character.isWhitespace(text.charAt(at)))) {
        String piece = text.substring(start, at).strip();
        if (!piece.isEmpty()) {
          pieces.add(piece);
        }
        start = at + 1;
      }
    }
    return pieces;
  }

  /** The text without the quotes or braces around all of it, if there are any. */
  static String unwrap(String text) {
    String bare = text.strip();
    boolean wrapped =
        !bare.isEmpty()
            && "{\"'".indexOf(bare.charAt(0)) >= 0
            && closing(bare, 0, 0) == bare.length() - 1;
    return wrapped ? bare.substring(1, bare.length() - 1).strip() : bare;
  }

  /** The last position of the character, or the bracketed or quoted text, that starts here. */
  private static int skip(String text, int at, int depth) {
    if (at == text.length()) {
      return at;
    }
    if (OPENERS.indexOf(text.charAt(at)) >= 0) {
      return closing(text, at, depth);
    }
    if (CLOSERS.indexOf(text.charAt(at)) >= 0) {
      throw MlirException.of("'%s' closes nothing in '%s'", text.charAt(at), text);
    }
    return at;
  }

  private static int closing(String text, int open, int depth) {
    if (depth > MAX_DEPTH) {
      throw MlirException.of("a pipeline can nest at most %s deep", MAX_DEPTH);
    }
    char closer = CLOSERS.charAt(OPENERS.indexOf(text.charAt(open)));
    boolean quoted = closer == text.charAt(open);
    for (int at = open + 1;
        at < text.length();
        at = (quoted ? at : skip(text, at, depth + 1)) + 1) {
      if (text.charAt(at) == closer) {
        return at;
      }
    }
    throw MlirException.of("'%s' is never closed in '%s'", text.charAt(open), text);
  }
}
