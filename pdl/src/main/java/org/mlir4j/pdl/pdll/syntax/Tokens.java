package org.mlir4j.pdl.pdll.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.location.SourceFile;

/** A cursor over the tokens of a file. */
final class Tokens {
  enum Kind {
    WORD,
    NUMBER,
    STRING,
    PUNCTUATION,
    END
  }

  /** These three are names wherever no bracket follows. */
  private static final List<String> SOFT = List.of("attr", "op", "type");

  private static final Set<String> KEYWORDS = Set.copyOf(Syntax.KEYWORDS);

  private final Context context;
  private final SourceFile source;

  /** A char for each byte, so that offsets agree. */
  private final String text;

  private final Nesting nesting = new Nesting();
  private Kind kind = Kind.END;
  private int start;
  private int end;
  private int previousEnd;

  Tokens(Context context, SourceFile source) {
    this.context = context;
    this.source = source;
    text = new String(source.bytes(), ISO_8859_1);
    end = source.start();
    advance();
  }

  int start() {
    return start;
  }

  /** From an offset to the end of the last token taken. */
  Span since(int offset) {
    return new Span(context, source, offset, previousEnd);
  }

  Span here() {
    return new Span(context, source, start, end);
  }

  boolean at(Kind wanted) {
    return kind == wanted;
  }

  boolean at(String token) {
    return end - start == token.length() && text.startsWith(token, start);
  }

  boolean atName() {
    if (kind != Kind.WORD) {
      return false;
    }
    String word = text.substring(start, end);
    return KEYWORDS.contains(word) ? SOFT.contains(word) : !word.equals("_");
  }

  /** Whether {@code op<}, {@code attr<} or {@code type<} starts here. */
  boolean atBracketedKeyword() {
    return (at("op") || at("attr") || at("type")) && before('<');
  }

  /** Whether the token after this one starts with a character, and is not an arrow. */
  boolean before(char next) {
    int at = skipSpace(end);
    return charAt(at) == next && !text.startsWith("=>", at);
  }

  boolean accept(String token) {
    boolean found = at(token);
    if (found) {
      advance();
    }
    return found;
  }

  void expect(String token) {
    if (!accept(token)) {
      throw expected("'" + token + "'");
    }
  }

  Span take() {
    Span token = here();
    advance();
    return token;
  }

  Span take(Kind wanted, String what) {
    if (kind != wanted) {
      throw expected(what);
    }
    return take();
  }

  Span name(String what) {
    if (!atName()) {
      throw expected(what);
    }
    return take();
  }

  /** The contents of {@code "..."} or of <code>[{...}]</code>. */
  String string(String what) {
    Span token = take(Kind.STRING, what);
    if (text.charAt(token.start()) == '[') {
      return new Span(context, source, token.start() + 2, token.end() - 2).text();
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int i = token.start() + 1; i < token.end() - 1; i++) {
      char c = text.charAt(i);
      int simple = c == '\\' ? "\"\\nt".indexOf(text.charAt(++i)) : -1;
      if (c != '\\' || simple >= 0) {
        bytes.write(simple < 0 ? c : "\"\\\n\t".charAt(simple));
      } else if (HexFormat.isHexDigit(charAt(i)) && HexFormat.isHexDigit(charAt(i + 1))) {
        bytes.write(HexFormat.fromHexDigits(text, i, i + 2));
        i++;
      } else {
        throw new Span(context, source, i - 1, i + 1)
            .error("a backslash must be followed by \", \\, n, t or two hexadecimal digits");
      }
    }
    return bytes.toString(UTF_8);
  }

  /** Items with commas between them, up to a closing token. */
  <T> List<T> list(Supplier<T> item, String close) {
    List<T> items = new ArrayList<>();
    for (boolean more = !at(close); more; more = accept(",")) {
      items.add(item.get());
    }
    if (!accept(close)) {
      throw expected("',' or '" + close + "'");
    }
    return List.copyOf(items);
  }

  <T> T nested(Supplier<T> part) {
    if (!nesting.enter()) {
      throw here().error("this nests deeper than the limit of %s", Nesting.LIMIT);
    }
    T result = part.get();
    nesting.leave();
    return result;
  }

  MlirException expected(String what) {
    return here()
        .error(
            "expected %s, not %s",
            what,
            kind == Kind.END
                ? "the end of the file"
                : kind == Kind.STRING ? "a string" : "'" + here().text() + "'");
  }

  private char charAt(int offset) {
    return offset < text.length() ? text.charAt(offset) : '\n';
  }

  private int skipSpace(int from) {
    int at = from;
    for (boolean comment = false; at < text.length(); at++) {
      char c = text.charAt(at);
      comment = c != '\n' && c != '\r' && (comment || text.startsWith("//", at));
      if (!comment && " \t\r\n".indexOf(c) < 0) {
        break;
      }
    }
    return at;
  }

  private void advance() {
    previousEnd = end;
    start = skipSpace(end);
    end = Math.min(start + 1, text.length());
    char first = charAt(start);
    if (start == text.length()) {
      kind = Kind.END;
    } else if (isDigit(first)) {
      kind = Kind.NUMBER;
      while (isDigit(charAt(end))) {
        end++;
      }
    } else if (isLetter(first) || first == '#') {
      kind = first == '#' ? Kind.PUNCTUATION : Kind.WORD;
      while (isLetter(charAt(end)) || isDigit(charAt(end))) {
        end++;
      }
    } else if (first == '"' || text.startsWith("[{", start)) {
      kind = Kind.STRING;
      end = first == '"' ? endOfString() : endOfCode();
    } else if (text.startsWith("->", start) || text.startsWith("=>", start)) {
      kind = Kind.PUNCTUATION;
      end++;
    } else if (".,:;=<>(){}[]".indexOf(first) >= 0) {
      kind = Kind.PUNCTUATION;
    } else {
      throw here().error("this character has no meaning in PDLL");
    }
  }

  private int endOfString() {
    for (int at = start + 1;
        charAt(at) != '\n' && charAt(at) != '\r';
        at += charAt(at) == '\\' ? 2 : 1) {
      if (charAt(at) == '"') {
        return at + 1;
      }
    }
    throw here().error("this string does not end on its line");
  }

  private int endOfCode() {
    int close = text.indexOf("}]", start + 2);
    if (close < 0) {
      throw here().error("this block has no closing '}]'");
    }
    return close + 2;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  }
}
