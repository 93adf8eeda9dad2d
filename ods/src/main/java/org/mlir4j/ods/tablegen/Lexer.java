package org.mlir4j.ods.tablegen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.SourceFile;

/** The tokens of a file and of those that it includes, after the preprocessor. */
final class Lexer {
  enum Kind {
    WORD,
    NUMBER,
    BITS,
    STRING,
    VARIABLE,
    OPERATOR,
    MARK,
    END
  }

  private static final int DEEPEST_INCLUDE = 200;
  private static final Pattern DIRECTIVE =
      Pattern.compile("#(ifdef|ifndef|else|endif|define)(?![\\w])[ \\t]*(\\w*)");
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+|0x\\p{XDigit}+|0b[01]+");
  private static final String[] MARKS =
      IntStream.range(0, 128)
          .mapToObj(Character::toString)
          .map(String::intern)
          .toArray(String[]::new);

  private final Context context;
  private final List<Path> folders;
  private final Set<String> macros;

  /** A file that is being read. Its text has a character for each byte. */
  private static final class Input {
    final SourceFile source;
    final String text;
    final Deque<Place> conditionals = new ArrayDeque<>();
    int at;

    Input(SourceFile source) {
      this.source = source;
      text = new String(source.bytes(), ISO_8859_1);
      at = source.start();
    }
  }

  private final Deque<Input> outer = new ArrayDeque<>();
  private final Map<Path, SourceFile> files = new HashMap<>();
  private Input input;
  private int start;
  private Kind kind = Kind.END;
  private String text = "";

  Lexer(Context context, SourceFile source, List<Path> folders, Set<String> macros) {
    this.context = context;
    this.folders = folders;
    this.macros = new HashSet<>(macros);
    input = new Input(source);
  }

  Kind kind() {
    return kind;
  }

  /**
   * A string's contents, a variable or an operator without its sign, or else the token as it is
   * written.
   */
  String text() {
    return text;
  }

  Place place() {
    return new Place(context, input.source, start);
  }

  /** Whether the token is this word or mark. */
  boolean is(String expected) {
    return (kind == Kind.WORD || kind == Kind.MARK) && text.equals(expected);
  }

  boolean take(String expected) {
    boolean found = is(expected);
    if (found) {
      advance();
    }
    return found;
  }

  void expect(String expected) {
    if (!take(expected)) {
      throw expected("'" + expected + "'");
    }
  }

  String take(Kind wanted, String what) {
    if (kind != wanted) {
      throw expected(what);
    }
    String taken = text;
    advance();
    return taken;
  }

  MlirException expected(String what) {
    return place()
        .error(
            "expected %s, and found %s",
            what, kind == Kind.END ? "the end of the file" : "'" + text + "'");
  }

  /** Whether the next token is a single {@code =}. */
  boolean isBeforeEquals() {
    int at = input.at;
    while (Character.isWhitespace(charAt(at))) {
      at++;
    }
    return charAt(at) == '=';
  }

  /** Reads items with commas between, up to a closing mark. A last comma is allowed. */
  <T> List<T> list(String close, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    while (!take(close)) {
      items.add(item.get());
      if (!is(close) && !take(",")) {
        throw expected("',' or '" + close + "'");
      }
    }
    return items;
  }

  private char charAt(int at) {
    return at < input.text.length() ? input.text.charAt(at) : '\0';
  }

  void advance() {
    for (scan(); kind == Kind.END ? leave() : kind == Kind.WORD && text.equals("include"); scan()) {
      if (kind == Kind.WORD) {
        include();
      }
    }
  }

  private boolean leave() {
    if (!input.conditionals.isEmpty()) {
      throw input.conditionals.pop().error("this has no #endif");
    }
    boolean nested = !outer.isEmpty();
    input = nested ? outer.pop() : input;
    return nested;
  }

  private void include() {
    scan();
    if (kind != Kind.STRING) {
      throw expected("the name of a file in quotes");
    }
    if (outer.size() == DEEPEST_INCLUDE) {
      throw place()
          .error(
              "includes nest deeper than the limit of %s; does a file include itself?",
              DEEPEST_INCLUDE);
    }
    try {
      Path found =
          Stream.of(
                  List.of(Path.of("")),
                  folders,
                  List.of(Path.of(input.source.name()).resolveSibling("")))
              .flatMap(List::stream)
              .map(folder -> folder.resolve(text))
              .filter(Files::isRegularFile)
              .findFirst()
              .orElseThrow(
                  () -> place().error("there is no file '%s' in the folders that -I names", text));
      SourceFile source = files.computeIfAbsent(found, SourceFile::read);
      outer.push(input);
      input = new Input(source);
    } catch (InvalidPathException e) {
      throw place().error("'%s' cannot be the name of a file", text);
    }
  }

  private void scan() {
    skipSpace();
    start = input.at;
    char first = charAt(start);
    char second = charAt(start + 1);
    if (start >= input.text.length()) {
      set(Kind.END, "", start);
    } else if (isWordPart(first) || ((first == '-' || first == '+') && isDigit(second))) {
      int end = endOfWord(start + 1);
      String word = input.text.substring(start, end);
      boolean number = (isDigit(first) || !isWordPart(first)) && NUMBER.matcher(word).matches();
      set(!number ? Kind.WORD : word.startsWith("0b") ? Kind.BITS : Kind.NUMBER, word, end);
    } else if (first == '$' || first == '!') {
      int end = endOfWord(start + 1);
      set(first == '$' ? Kind.VARIABLE : Kind.OPERATOR, input.text.substring(start + 1, end), end);
      if (text.isEmpty()) {
        throw place().error("a name must follow '%s'", first);
      }
    } else if (first == '"') {
      string();
    } else if (first == '[' && second == '{') {
      int end = input.text.indexOf("}]", start + 2);
      if (end < 0) {
        throw place().error("this code has no closing '}]'");
      }
      set(
          Kind.STRING,
          new String(input.source.bytes(), start + 2, end - start - 2, UTF_8).replace("\r\n", "\n"),
          end + 2);
    } else if (first == '.' && input.text.startsWith("...", start)) {
      set(Kind.MARK, "...", start + 3);
    } else if ("-+[]{}()<>:;,.=?#".indexOf(first) >= 0) {
      set(Kind.MARK, MARKS[first], start + 1);
    } else {
      throw place()
          .error(
              "no token starts with the byte 0x%s; TableGen files are UTF-8 text",
              Integer.toHexString(first));
    }
  }

  private void set(Kind found, String spelling, int end) {
    kind = found;
    text = spelling;
    input.at = end;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isWordPart(char c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  private int endOfWord(int from) {
    int end = from;
    while (isWordPart(charAt(end))) {
      end++;
    }
    return end;
  }

  private void string() {
    ByteArrayOutputStream contents = new ByteArrayOutputStream();
    int at = start + 1;
    for (char c = charAt(at); c != '"'; c = charAt(++at)) {
      if (c == '\n' || at >= input.text.length()) {
        throw place().error("this string does not end on its line");
      }
      int escape = c == '\\' ? "\\'\"tn".indexOf(charAt(++at)) : 0;
      if (escape < 0) {
        throw new Place(context, input.source, at - 1)
            .error("a backslash must be followed by one of \\ ' \" t n");
      }
      contents.write(c == '\\' ? "\\'\"\t\n".charAt(escape) : c);
    }
    set(Kind.STRING, contents.toString(UTF_8), at + 1);
  }

  private void skipSpace() {
    while (true) {
      char c = charAt(input.at);
      if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
        input.at++;
      } else if (c == '/' && charAt(input.at + 1) == '/') {
        input.at = endOfLine(input.at);
      } else if (c == '/' && charAt(input.at + 1) == '*') {
        skipComment();
      } else {
        Matcher directive = c == '#' ? directiveAt(input.at) : null;
        if (directive == null) {
          return;
        }
        obey(directive);
      }
    }
  }

  private int endOfLine(int from) {
    int end = input.text.indexOf('\n', from);
    return end < 0 ? input.text.length() : end;
  }

  private void skipComment() {
    start = input.at;
    int depth = 0;
    do {
      if (input.at >= input.text.length()) {
        throw place().error("this comment has no closing '*/'");
      }
      int change =
          input.text.startsWith("/*", input.at)
              ? 1
              : input.text.startsWith("*/", input.at) ? -1 : 0;
      depth += change;
      input.at += change == 0 ? 1 : 2;
    } while (depth > 0);
  }

  /** Null unless one starts here, first on its line. */
  private @Nullable Matcher directiveAt(int at) {
    int before = at;
    while (before > input.source.start()
        && (charAt(before - 1) == ' ' || charAt(before - 1) == '\t')) {
      before--;
    }
    Matcher matcher =
        before == input.source.start() || charAt(before - 1) == '\n'
            ? DIRECTIVE.matcher(input.text).region(at, input.text.length())
            : null;
    return matcher != null && matcher.lookingAt() ? matcher : null;
  }

  private void obey(Matcher directive) {
    start = directive.start();
    input.at = directive.end();
    String word = directive.group(1);
    String macro = directive.group(2);
    boolean closes = word.equals("else") || word.equals("endif");
    if (closes ? input.conditionals.isEmpty() : macro.isEmpty()) {
      throw place()
          .error(closes ? "#%s has no #ifdef or #ifndef" : "#%s needs the name of a macro", word);
    }
    switch (word) {
      case "define" -> macros.add(macro);
      case "endif" -> input.conditionals.pop();
      case "else" -> skipBranch();
      default -> {
        input.conditionals.push(place());
        if (macros.contains(macro) != word.equals("ifdef")) {
          skipBranch();
        }
      }
    }
  }

  /** Goes past the #else of the innermost conditional, or to its #endif. */
  private void skipBranch() {
    int depth = 0;
    for (int at = input.text.indexOf('#', input.at);
        at >= 0;
        at = input.text.indexOf('#', at + 1)) {
      Matcher directive = directiveAt(at);
      String word = directive == null ? "" : directive.group(1);
      if (directive != null && depth == 0 && (word.equals("else") || word.equals("endif"))) {
        input.at = word.equals("else") ? directive.end() : at;
        return;
      }
      depth += word.startsWith("if") ? 1 : word.equals("endif") ? -1 : 0;
    }
    input.at = input.text.length();
  }
}
