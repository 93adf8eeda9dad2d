package org.mlir4j.ods.tablegen;

import static java.util.Objects.requireNonNull;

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
import java.util.regex.Pattern;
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
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+|0x\\p{XDigit}+|0b[01]+");

  /** By their character. */
  private static final @Nullable String[] MARKS = new String[128];

  static {
    for (char mark : "-+[]{}()<>:;,.=?#".toCharArray()) {
      MARKS[mark] = String.valueOf(mark).intern();
    }
  }

  private final Context context;
  private final IncludePath path;
  private final Set<String> macros;
  private final Deque<Input> outer = new ArrayDeque<>();
  private final Map<Path, Input> files = new HashMap<>();
  private Input input;
  private int start;
  private Kind kind = Kind.END;
  private String text = "";

  Lexer(Context context, SourceFile source, List<Path> folders, Set<String> macros) {
    this.context = context;
    path = new IncludePath(folders);
    this.macros = new HashSet<>(macros);
    input = new Input(context, source, this.macros);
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
    return input.place(start);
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
    while (Character.isWhitespace(input.byteAt(at))) {
      at++;
    }
    return input.byteAt(at) == '=';
  }

  /** Reads items with commas between, up to a closing mark. A last comma is allowed. */
  <T> List<T> list(String close, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    while (!take(close)) {
      items.add(item.get());
      separator(close);
    }
    return items;
  }

  /** Takes the comma after an item, unless the closing mark is next. */
  void separator(String close) {
    if (!is(close) && !take(",")) {
      throw expected("',' or '" + close + "'");
    }
  }

  void advance() {
    while (true) {
      scan();
      if (kind == Kind.WORD && text.equals("include")) {
        include();
      } else if (kind != Kind.END || !leave()) {
        return;
      }
    }
  }

  /** Returns whether there is an including file to go on with. */
  private boolean leave() {
    input.close();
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
    Input file;
    try {
      Path found = path.find(text, input.source);
      Input earlier = files.get(found);
      file = earlier != null ? earlier.again() : new Input(context, SourceFile.read(found), macros);
      files.put(found, file);
    } catch (MlirException e) {
      throw e.orAt(place().location());
    }
    outer.push(input);
    input = file;
  }

  private void scan() {
    input.skipToToken();
    start = input.at;
    int first = input.byteAt(start);
    int second = input.byteAt(start + 1);
    if (start >= input.bytes.length) {
      set(Kind.END, "", start);
    } else if (Input.isWordPart(first)
        || ((first == '-' || first == '+') && Input.isDigit(second))) {
      word(first);
    } else if (first == '$' || first == '!') {
      int end = input.endOfWord(start + 1);
      set(first == '$' ? Kind.VARIABLE : Kind.OPERATOR, input.text(start + 1, end), end);
      if (text.isEmpty()) {
        throw place().error("a name must follow '%s'", (char) first);
      }
    } else if (first == '"') {
      string();
    } else if (first == '[' && second == '{') {
      code();
    } else if (first == '.' && second == '.' && input.byteAt(start + 2) == '.') {
      set(Kind.MARK, "...", start + 3);
    } else if (first < MARKS.length && MARKS[first] != null) {
      set(Kind.MARK, requireNonNull(MARKS[first]), start + 1);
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

  /** A name may start with digits. */
  private void word(int first) {
    int end = input.endOfWord(start + 1);
    String word = input.text(start, end);
    boolean isNumber =
        (Input.isDigit(first) || !Input.isWordPart(first)) && NUMBER.matcher(word).matches();
    set(!isNumber ? Kind.WORD : word.startsWith("0b") ? Kind.BITS : Kind.NUMBER, word, end);
  }

  private void code() {
    int end = input.find('}', start + 2);
    while (input.byteAt(end + 1) != ']') {
      if (end == input.bytes.length) {
        throw place().error("this code has no closing '}]'");
      }
      end = input.find('}', end + 1);
    }
    set(Kind.STRING, input.text(start + 2, end).replace("\r\n", "\n"), end + 2);
  }

  private void string() {
    byte[] bytes = input.bytes;
    StringBuilder escaped = null;
    int done = start + 1;
    int at = done;
    for (; at < bytes.length && bytes[at] != '"' && bytes[at] != '\n'; at++) {
      if (bytes[at] == '\\') {
        int escape = "\\'\"tn".indexOf(input.byteAt(at + 1));
        if (escape < 0) {
          throw input.place(at).error("a backslash must be followed by one of \\ ' \" t n");
        }
        escaped = escaped != null ? escaped : new StringBuilder();
        escaped.append(input.text(done, at)).append("\\'\"\t\n".charAt(escape));
        done = ++at + 1;
      }
    }
    if (input.byteAt(at) != '"') {
      throw place().error("this string does not end on its line");
    }
    String rest = input.text(done, at);
    set(Kind.STRING, escaped == null ? rest : escaped.append(rest).toString(), at + 1);
  }
}
