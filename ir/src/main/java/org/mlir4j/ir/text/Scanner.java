package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;

/**
 * Reads tokens straight from a source's bytes. It always rests on the start of a token: {@code at}
 * looks at it, {@code accept} takes it if it is there, and {@code expect} insists.
 */
public abstract sealed class Scanner permits Parser {
  /** What {@link #peek} is at the end, and at tokens whose first byte is also a token. */
  static final int END = -1;

  static final int ARROW = -2;
  static final int METADATA = -3;

  private static final boolean[] WORD_PART = new boolean[256];

  private static final boolean[] NAME_PART = new boolean[256];
  private static final boolean[] DIGIT = new boolean[256];

  static {
    for (int c = 0; c < 128; c++) {
      DIGIT[c] = isDigit(c);
      WORD_PART[c] = isLetter(c) || isDigit(c) || c == '$' || c == '.';
      NAME_PART[c] = WORD_PART[c] || c == '-';
    }
  }

  final Context context;
  final SourceFile source;
  final byte[] text;

  /** The greatest offset whose location was asked for. */
  int lastLocated = -1;

  private final int start;
  final int end;

  /** Where the next token starts, and its first byte. */
  int position;

  int peek;

  /** Where the last token ended. */
  int lastEnd;

  /** Null, unless a tool wants to know what stands where. */
  @Nullable ReadObserver observer;

  /** Where the last alias or symbol stood that the observer was told of. */
  int lastObserved = -1;

  Scanner(Context context, SourceFile source, int start, int end) {
    this.context = context;
    this.source = source;
    this.start = start;
    this.end = end;
    text = source.bytes();
    advanceTo(start);
  }

  static boolean isLetter(int c) {
    return ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_';
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isWordPart(int c) {
    return WORD_PART[c & 0xFF];
  }

  /** Ends a token at an offset, and skips to the next. */
  final void advanceTo(int offset) {
    lastEnd = offset;
    byte[] bytes = text;
    int at = offset;
    for (int limit = end; at < limit; ) {
      int c = bytes[at] & 0xFF;
      if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
        at++;
      } else if (c == '/' && byteAt(at + 1) == '/') {
        at = lineEnd(at);
      } else {
        position = at;
        peek = c == '-' || c == '{' ? compound(c, at) : c;
        return;
      }
    }
    position = end;
    peek = END;
  }

  private int compound(int c, int at) {
    if (c == '-') {
      return byteAt(at + 1) == '>' ? ARROW : c;
    }
    return byteAt(at + 1) == '-' && byteAt(at + 2) == '#' ? METADATA : c;
  }

  final int lineEnd(int from) {
    int at = from;
    while (at < end && text[at] != '\n' && text[at] != '\r') {
      at++;
    }
    return at;
  }

  final int byteAt(int offset) {
    return offset < end ? text[offset] & 0xFF : END;
  }

  final int wordEnd(int from) {
    byte[] bytes = text;
    int at = from;
    for (int limit = end; at < limit && WORD_PART[bytes[at] & 0xFF]; ) {
      at++;
    }
    return at;
  }

  final int digitsEnd(int from) {
    int at = from;
    while (at < end && isDigit(text[at])) {
      at++;
    }
    return at;
  }

  /** The bytes of the name after a sigil, by its first: digits, or a word that may hold '-'. */
  static boolean[] partsOfName(int first) {
    return isDigit(first) ? DIGIT : NAME_PART;
  }

  /** The end of the name after the sigil that is the next byte. */
  final int sigilNameEnd() {
    int at = position + 1;
    for (boolean[] isPart = partsOfName(byteAt(at)); isPart[byteAt(at) & 0xFF]; ) {
      at++;
    }
    if (at == position + 1) {
      throw missingName();
    }
    return at;
  }

  final MlirException missingName() {
    return error("expected a name after '%s'", (char) peek);
  }

  /** Takes the bytes from here to an offset as one token. */
  final String take(int tokenEnd) {
    String token = new String(text, position, tokenEnd - position, ISO_8859_1);
    advanceTo(tokenEnd);
    return token;
  }

  /**
   * Tells the observer that the last token, which starts at an offset, names a block or an alias.
   */
  final void observeUse(int tokenStart) {
    if (observer != null) {
      lastObserved = tokenStart;
      observer.use(tokenStart, lastEnd);
    }
  }

  /** The context of what is read. */
  public final Context context() {
    return context;
  }

  /** Where the next token starts, for {@link #errorAt}. */
  public final int offset() {
    return position;
  }

  /** The location of an offset. */
  public final Location locationAt(int offset) {
    lastLocated = Math.max(lastLocated, offset);
    return FileLocation.at(context, source, offset);
  }

  /** An error at an offset, to be thrown. Each {@code %s} in the format stands for an argument. */
  public final MlirException errorAt(int offset, String format, @Nullable Object... arguments) {
    return MlirException.at(locationAt(offset), format, arguments);
  }

  /** An error at the next token. */
  public final MlirException error(String format, @Nullable Object... arguments) {
    return errorAt(position, format, arguments);
  }

  /** The error that something is missing. If the line ends first, it points there. */
  public final MlirException expected(String what) {
    if (peek >= 0x7F || (peek >= 0 && peek < ' ')) {
      return error(
          "byte 0x%s cannot start a token; UTF-8 text is expected",
          HexFormat.of().withUpperCase().toHexDigits((byte) peek));
    }
    boolean follows = lastEnd > start;
    return errorAt(
        follows && (peek == END || lineEnd(lastEnd) < position) ? lastEnd : position,
        "expected %s",
        what);
  }

  /** Whether this punctuation is next. */
  public final boolean at(char punctuation) {
    return peek == punctuation;
  }

  /** Whether this keyword or punctuation is next. */
  public final boolean at(String token) {
    int length = token.length();
    if (length == 1 ? peek != token.charAt(0) : position + length > end) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (text[position + i] != token.charAt(i)) {
        return false;
      }
    }
    return !isLetter(peek) || position + length == end || !isWordPart(text[position + length]);
  }

  /** Takes this punctuation if it is next. */
  public final boolean accept(char punctuation) {
    if (peek != punctuation) {
      return false;
    }
    advanceTo(position + 1);
    return true;
  }

  /** Takes this keyword or punctuation if it is next. */
  public final boolean accept(String token) {
    if (!at(token)) {
      return false;
    }
    advanceTo(position + token.length());
    return true;
  }

  /** Takes this punctuation. */
  public final void expect(char punctuation) {
    if (!accept(punctuation)) {
      throw expected("'" + punctuation + "'");
    }
  }

  /** Takes this keyword or punctuation. */
  public final void expect(String token) {
    if (!accept(token)) {
      throw expected("'" + token + "'");
    }
  }

  /** Whether a bare word is next. */
  public final boolean atKeyword() {
    return isLetter(peek);
  }

  /** Takes a bare word. */
  public final String keyword() {
    if (!atKeyword()) {
      throw expected("a keyword");
    }
    return take(wordEnd(position));
  }

  /** Takes a bare word or a string. */
  public final String keywordOrString() {
    return at('"') ? new String(string(), UTF_8) : keyword();
  }

  /** The offset of the quote that closes the string which opens at an offset. */
  final int closingQuote(int open) {
    byte[] bytes = text;
    for (int at = open + 1, limit = end; at < limit; at++) {
      byte c = bytes[at];
      if (c > '"' && c != '\\') {
        continue;
      }
      if (c == '"') {
        return at;
      }
      if (c == '\n' || c == '\f' || c == 0x0B) {
        break;
      }
      at += c == '\\' ? 1 : 0;
    }
    throw errorAt(open, "this string has no closing quote on its line");
  }

  /** Takes a string, and returns the bytes that it stands for. */
  public final byte[] string() {
    if (!at('"')) {
      throw expected("a string");
    }
    int close = closingQuote(position);
    byte[] bytes = new byte[close - position - 1];
    int length = 0;
    for (int at = position + 1; at < close; at++) {
      int c = text[at];
      if (c == '\\') {
        c = text[++at];
        if (HexFormat.isHexDigit(c) && HexFormat.isHexDigit(text[at + 1])) {
          c = HexFormat.fromHexDigit(c) << 4 | HexFormat.fromHexDigit(text[++at]);
        } else if (c == 'n' || c == 't') {
          c = c == 'n' ? '\n' : '\t';
        } else if (c != '"' && c != '\\') {
          throw errorAt(
              at - 1,
              "a backslash goes before n, t, a quote, a backslash or two hexadecimal digits");
        }
      }
      bytes[length++] = (byte) c;
    }
    advanceTo(close + 1);
    return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
  }

  /** Takes a comma, unless {@code name =} follows it: that ends a list among named parameters. */
  public final boolean acceptCommaOfList() {
    int before = lastEnd;
    if (!accept(',')) {
      return false;
    }
    int after = lastEnd;
    boolean named = false;
    if (atKeyword()) {
      advanceTo(wordEnd(position));
      named = at('=');
    }
    advanceTo(named ? before : after);
    return !named;
  }

  /** Takes one or more items with commas between them. */
  public final <T> List<T> separated(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (accept(','));
    return items;
  }

  /** Takes any number of items with commas between them, in brackets. */
  public final <T> List<T> delimited(char open, Supplier<T> item, char close) {
    expect(open);
    List<T> items = at(close) ? new ArrayList<>(0) : separated(item);
    if (!accept(close)) {
      throw expected("',' or '" + close + "'");
    }
    return items;
  }
}
