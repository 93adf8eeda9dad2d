package org.mlir4j.ods.tablegen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.location.SourceFile;

/**
 * A file that is being read. It skips what is no token: space, comments, and what the preprocessor
 * hides.
 */
final class Input {
  private static final List<String> DIRECTIVES =
      List.of("ifdef", "ifndef", "else", "endif", "define");

  final SourceFile source;
  final byte[] bytes;
  int at;

  private final Context context;
  private final Set<String> macros;
  private final Deque<Place> conditionals = new ArrayDeque<>();

  /**
   * Where skipping ends, by where it starts. Most files are included many times, behind a guard.
   */
  private final Map<Integer, Integer> skips;

  Input(Context context, SourceFile source, Set<String> macros) {
    this(context, source, macros, new HashMap<>());
  }

  private Input(
      Context context, SourceFile source, Set<String> macros, Map<Integer, Integer> skips) {
    this.context = context;
    this.source = source;
    this.macros = macros;
    this.skips = skips;
    bytes = source.bytes();
    at = source.start();
  }

  /** The same file, from its start. */
  Input again() {
    return new Input(context, source, macros, skips);
  }

  Place place(int offset) {
    return new Place(context, source, offset);
  }

  /** The byte at an offset, or 0 past the end. */
  int byteAt(int offset) {
    return offset < bytes.length ? bytes[offset] & 0xFF : 0;
  }

  String text(int start, int end) {
    return new String(bytes, start, end - start, UTF_8);
  }

  /** The offset of the first such byte from an offset on, or else the end. */
  int find(char wanted, int from) {
    byte[] text = bytes;
    int end = from;
    while (end < text.length && text[end] != wanted) {
      end++;
    }
    return end;
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isWordPart(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || isDigit(c);
  }

  int endOfWord(int from) {
    int end = from;
    while (end < bytes.length && isWordPart(bytes[end])) {
      end++;
    }
    return end;
  }

  /** Throws if a conditional is open. */
  void close() {
    if (!conditionals.isEmpty()) {
      throw conditionals.pop().error("this has no #endif");
    }
  }

  void skipToToken() {
    while (at < bytes.length) {
      byte c = bytes[at];
      if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
        at++;
      } else if (c == '/' && byteAt(at + 1) == '/') {
        at = find('\n', at);
      } else if (c == '/' && byteAt(at + 1) == '*') {
        skipComment();
      } else if (c == '#' && !directiveAt(at).isEmpty()) {
        obey(directiveAt(at));
      } else {
        return;
      }
    }
  }

  private void skipComment() {
    int start = at;
    int depth = 0;
    do {
      if (at >= bytes.length) {
        throw place(start).error("this comment has no closing '*/'");
      }
      boolean opens = bytes[at] == '/' && byteAt(at + 1) == '*';
      boolean closes = bytes[at] == '*' && byteAt(at + 1) == '/';
      depth += opens ? 1 : closes ? -1 : 0;
      at += opens || closes ? 2 : 1;
    } while (depth > 0);
  }

  /**
   * The word after the {@code #} at an offset. It is empty unless that is a directive, first on its
   * line.
   */
  private String directiveAt(int hash) {
    int before = hash;
    while (before > source.start() && isBlank(before - 1)) {
      before--;
    }
    if (before > source.start() && bytes[before - 1] != '\n') {
      return "";
    }
    String word = text(hash + 1, endOfWord(hash + 1));
    return DIRECTIVES.contains(word) ? word : "";
  }

  private boolean isBlank(int offset) {
    return byteAt(offset) == ' ' || byteAt(offset) == '\t';
  }

  /** Where the name after the directive at an offset starts. */
  private int macroStart(int hash) {
    int start = endOfWord(hash + 1);
    while (isBlank(start)) {
      start++;
    }
    return start;
  }

  private void obey(String directive) {
    Place place = place(at);
    int start = macroStart(at);
    at = endOfWord(start);
    String macro = text(start, at);
    boolean closes = directive.equals("else") || directive.equals("endif");
    if (closes && conditionals.isEmpty()) {
      throw place.error("#%s has no #ifdef or #ifndef", directive);
    }
    if (!closes && macro.isEmpty()) {
      throw place.error("#%s needs the name of a macro", directive);
    }
    switch (directive) {
      case "define" -> macros.add(macro);
      case "endif" -> conditionals.pop();
      case "else" -> skipBranch();
      default -> {
        conditionals.push(place);
        if (macros.contains(macro) != directive.equals("ifdef")) {
          skipBranch();
        }
      }
    }
  }

  private void skipBranch() {
    Integer end = skips.get(at);
    if (end == null) {
      end = endOfBranch();
      skips.put(at, end);
    }
    at = end;
  }

  /** Past the #else of the innermost conditional, or at its #endif. */
  private int endOfBranch() {
    int depth = 0;
    for (int hash = find('#', at); hash < bytes.length; hash = find('#', hash + 1)) {
      String directive = directiveAt(hash);
      if (depth == 0 && directive.equals("else")) {
        return endOfWord(macroStart(hash));
      }
      depth += directive.startsWith("if") ? 1 : directive.equals("endif") ? -1 : 0;
      if (depth < 0) {
        return hash;
      }
    }
    return bytes.length;
  }
}
