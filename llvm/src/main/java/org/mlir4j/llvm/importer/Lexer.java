package org.mlir4j.llvm.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Chunk;

/** Reads LLVM's tokens straight from bytes. It always stands at the start of a token. */
final class Lexer {
  private static final boolean[] IN_WORD = new boolean[256];

  private static final boolean[] STOPS_SKIPPING = new boolean[256];

  static {
    for (int c = 0; c < 128; c++) {
      STOPS_SKIPPING[c] = "(){}\";/k".indexOf(c) >= 0;
      IN_WORD[c] = Character.isLetterOrDigit(c) || "-$._".indexOf(c) >= 0;
    }
  }

  private static final int MAX_PHRASE = 200;
  private static final int LISTED_DIGITS = 6;
  private static final byte[] BLOCK_ADDRESS = "blockaddress".getBytes(ISO_8859_1);

  private final Context context;
  private final SourceFile source;
  private final byte[] bytes;
  private final int limit;
  private final Nesting nesting = new Nesting();
  private @Nullable Word[] words = new Word[512];
  private int wordCount;

  /** The words that are small numbers, by number. Most names are such. */
  private @Nullable Word[] numbers = new Word[512];

  private int position;
  private boolean skippedBlockAddress;

  Lexer(Context context, Chunk chunk) {
    this.context = context;
    source = chunk.source();
    bytes = source.bytes();
    limit = chunk.end();
    moveTo(chunk.start());
  }

  int offset() {
    return position;
  }

  /** Goes to the first token from an offset on. */
  void moveTo(int offset) {
    byte[] text = bytes;
    int i = offset;
    while (i < limit) {
      byte c = text[i];
      if (c > ';') {
        break;
      }
      if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
        i++;
      } else if (c == ';' || (c == '/' && byteAt(i + 1) == '*')) {
        i = endOfComment(i);
      } else {
        break;
      }
    }
    position = i;
  }

  private int endOfComment(int start) {
    int i = start + 1;
    if (bytes[start] == ';') {
      while (i < limit && bytes[i] != '\n' && bytes[i] != '\r') {
        i++;
      }
      return i;
    }
    for (i++; i < limit; i++) {
      if (bytes[i] == '*' && byteAt(i + 1) == '/') {
        return i + 2;
      }
    }
    throw errorAt(start, "this comment is never closed");
  }

  private int byteAt(int offset) {
    return offset < limit ? bytes[offset] & 0xff : -1;
  }

  /** The next byte, or -1 at the end. */
  int peek() {
    return position < limit ? bytes[position] & 0xff : -1;
  }

  int peekSecond() {
    return byteAt(position + 1);
  }

  boolean atDigit() {
    return isDigit(peek());
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  boolean atWord() {
    return position < limit && IN_WORD[bytes[position] & 0xff];
  }

  boolean accept(char c) {
    if (position >= limit || bytes[position] != c) {
      return false;
    }
    moveTo(position + 1);
    return true;
  }

  void expect(char c) {
    if (!accept(c)) {
      throw expected("'" + c + "'");
    }
  }

  /** Whether this keyword comes next, and is not a label. */
  boolean at(String keyword) {
    int end = position + keyword.length();
    if (end > limit) {
      return false;
    }
    for (int i = position; i < end; i++) {
      if (bytes[i] != keyword.charAt(i - position)) {
        return false;
      }
    }
    return end == limit || (!IN_WORD[bytes[end] & 0xff] && bytes[end] != ':');
  }

  boolean accept(String keyword) {
    if (!at(keyword)) {
      return false;
    }
    moveTo(position + keyword.length());
    return true;
  }

  void expect(String keyword) {
    if (!accept(keyword)) {
      throw expected("'" + keyword + "'");
    }
  }

  /** Takes a comma, unless it leads to attached metadata. */
  boolean acceptOperandComma() {
    int start = position;
    if (accept(',') && peek() != '!') {
      return true;
    }
    position = start;
    return false;
  }

  /** Whether a list has another item. Takes the comma before it, or else the closing bracket. */
  boolean hasItem(boolean first, char close) {
    if (accept(close)) {
      return false;
    }
    if (!first && !accept(',')) {
      throw expected("',' or '" + close + "'");
    }
    return true;
  }

  /** A keyword, a number, or a name that may be in quotes. */
  Word word(String what) {
    byte[] text = bytes;
    int start = position;
    int end = start;
    int hash = 0;
    while (end < limit && IN_WORD[text[end] & 0xff]) {
      hash = 31 * hash + text[end++];
    }
    if (end == start) {
      if (peek() != '"') {
        throw expected(what);
      }
      return quotedWord();
    }
    moveTo(end);
    return intern(text, start, end, hash);
  }

  private Word quotedWord() {
    byte[] name = string();
    String text = new String(name, ISO_8859_1);
    return intern(
        text.chars().allMatch(Lexer::isDigit) || text.startsWith("\"") ? '"' + text : text);
  }

  /**
   * The word with a spelling, in which a leading quote marks what follows as a name and no number.
   */
  Word intern(String spelling) {
    byte[] text = spelling.getBytes(ISO_8859_1);
    int hash = 0;
    for (byte c : text) {
      hash = 31 * hash + c;
    }
    return intern(text, 0, text.length, hash);
  }

  private Word intern(byte[] text, int start, int end, int hash) {
    for (Word word = words[hash & (words.length - 1)]; word != null; word = word.nextInBucket) {
      if (word.hash == hash && spells(word.spelling, text, start, end)) {
        return word;
      }
    }
    byte[] spelling = Arrays.copyOfRange(text, start, end);
    int skipped = spelling[0] == '"' ? 1 : 0;
    Word word =
        new Word(
            spelling,
            hash,
            new String(spelling, skipped, spelling.length - skipped, ISO_8859_1),
            numberOf(spelling));
    if (++wordCount > words.length) {
      grow();
    }
    link(word);
    return word;
  }

  static boolean spells(byte[] spelling, byte[] text, int start, int end) {
    if (spelling.length != end - start) {
      return false;
    }
    for (int i = 0; i < spelling.length; i++) {
      if (spelling[i] != text[start + i]) {
        return false;
      }
    }
    return true;
  }

  private static int numberOf(byte[] spelling) {
    long number = 0;
    for (byte digit : spelling) {
      number = 10 * number + digit - '0';
      if (!isDigit(digit) || number >= Integer.MAX_VALUE) {
        return -1;
      }
    }
    return (int) number;
  }

  private void link(Word word) {
    int bucket = word.hash & (words.length - 1);
    word.nextInBucket = words[bucket];
    words[bucket] = word;
  }

  private void grow() {
    @Nullable Word[] old = words;
    words = new Word[4 * old.length];
    for (Word first : old) {
      Word word = first;
      while (word != null) {
        Word next = word.nextInBucket;
        link(word);
        word = next;
      }
    }
  }

  /** The name after a sigil. */
  Word name(char sigil) {
    if (peek() != sigil) {
      throw expected("a name that starts with '" + sigil + "'");
    }
    Word name = plainNameAt(++position);
    if (name == null) {
      return word("a name");
    }
    take(name);
    return name;
  }

  /** The name without quotes that starts at an offset, if one does. */
  @Nullable Word plainNameAt(int start) {
    byte[] text = bytes;
    int end = start;
    int hash = 0;
    int number = 0;
    boolean isNumber = true;
    for (; end < limit && IN_WORD[text[end] & 0xff]; end++) {
      int c = text[end];
      hash = 31 * hash + c;
      number = 10 * number + c - '0';
      isNumber &= c >= '0' && c <= '9';
    }
    if (end == start) {
      return null;
    }
    return isNumber && end - start <= LISTED_DIGITS && text[start] != '0'
        ? numbered(number)
        : intern(text, start, end, hash);
  }

  /** The word that spells a number. */
  Word numbered(int number) {
    Word known = number < numbers.length ? numbers[number] : null;
    return known != null ? known : list(number);
  }

  private Word list(int number) {
    Word word = intern(Integer.toString(number));
    if (word.spelling.length <= LISTED_DIGITS) {
      numbers = number < numbers.length ? numbers : Arrays.copyOf(numbers, 2 * number);
      numbers[number] = word;
    }
    return word;
  }

  /** A number as it is written, with its sign and exponent. */
  String literal() {
    int start = position;
    int end = start;
    while (end < limit && (IN_WORD[bytes[end] & 0xff] || bytes[end] == '+')) {
      end++;
    }
    moveTo(end);
    return new String(bytes, start, end - start, ISO_8859_1);
  }

  /** Whether a decimal integer comes next that surely fits a long. */
  boolean atShortInteger() {
    int start = peek() == '-' ? position + 1 : position;
    int end = start;
    while (isDigit(byteAt(end))) {
      end++;
    }
    return end > start && end - start <= 18 && (end == limit || !IN_WORD[bytes[end] & 0xff]);
  }

  /** A decimal integer of 64 bits, signed or not. */
  long integer() {
    int start = position;
    boolean negative = peek() == '-';
    int first = negative ? start + 1 : start;
    int end = first;
    long value = 0;
    for (; isDigit(byteAt(end)); end++) {
      int digit = bytes[end] - '0';
      if (end - first >= 19
          && Long.compareUnsigned(value, Long.divideUnsigned(-1L - digit, 10)) > 0) {
        throw errorAt(start, "this number does not fit in 64 bits");
      }
      value = 10 * value + digit;
    }
    if (end == first) {
      throw expected("an integer");
    }
    moveTo(end);
    return negative ? -value : value;
  }

  /** An integer from 0 to a limit. */
  int count(int most) {
    int start = position;
    long value = integer();
    if (value < 0 || value > most) {
      throw errorAt(start, "expected a number from 0 to %s", most);
    }
    return (int) value;
  }

  long alignment() {
    int start = position;
    long value = integer();
    if (Long.bitCount(value) != 1) {
      throw errorAt(start, "an alignment must be a power of two");
    }
    return value;
  }

  /** The bytes of a string in quotes. */
  byte[] string() {
    if (peek() != '"') {
      throw expected("a string");
    }
    int end = endOfString(position);
    byte[] result = new byte[end - position - 1];
    int size = 0;
    for (int i = position + 1; i < end; i++) {
      if (bytes[i] == '\\'
          && HexFormat.isHexDigit(byteAt(i + 1))
          && HexFormat.isHexDigit(byteAt(i + 2))) {
        result[size++] =
            (byte)
                (HexFormat.fromHexDigit(bytes[i + 1]) << 4 | HexFormat.fromHexDigit(bytes[i + 2]));
        i += 2;
      } else if (bytes[i] != '\r' || bytes[i + 1] != '\n') {
        result[size++] = bytes[i];
        i += bytes[i] == '\\' && bytes[i + 1] == '\\' ? 1 : 0;
      }
    }
    moveTo(end + 1);
    return size == result.length ? result : Arrays.copyOf(result, size);
  }

  StringAttr stringAttr() {
    return StringAttr.ofBytes(context, string());
  }

  private int endOfString(int quote) {
    for (int i = quote + 1; i < limit; i++) {
      if (bytes[i] == '"') {
        return i;
      }
    }
    throw errorAt(quote, "this string is never closed");
  }

  /** Passes over the bracket that comes next, up to and with its partner. */
  void skipBrackets(char open, char close) {
    if (peek() != open) {
      throw expected("'" + open + "'");
    }
    byte[] text = bytes;
    int depth = 0;
    for (int i = position; i < limit; i++) {
      byte c = text[i];
      if (!STOPS_SKIPPING[c & 0xff]) {
        continue;
      }
      if (c == 'k') {
        skippedBlockAddress |=
            i >= 4 && i + 8 <= limit && spells(BLOCK_ADDRESS, text, i - 4, i + 8);
      } else if (c == open) {
        depth++;
      } else if (c == close && --depth == 0) {
        moveTo(i + 1);
        return;
      } else if (c == '"') {
        i = endOfString(i);
      } else if (c == ';' || (c == '/' && byteAt(i + 1) == '*')) {
        i = endOfComment(i) - 1;
      }
    }
    throw error("this '%s' is never closed", open);
  }

  /** Goes one level into a nest of types, constants or metadata. */
  void enter() {
    if (!nesting.enter()) {
      throw error("this is nested more than %s deep", Nesting.LIMIT);
    }
  }

  void leave() {
    nesting.leave();
  }

  MlirException expected(String what) {
    return error(peek() < 0 ? "expected %s, but the file ends" : "expected %s", what);
  }

  MlirException error(String format, @Nullable Object... arguments) {
    return errorAt(position, format, arguments);
  }

  MlirException errorAt(int offset, String format, @Nullable Object... arguments) {
    return source.explain(
        MlirException.at(FileLocation.at(context, source, offset), format, arguments));
  }

  /** Whether any text that was passed over may take the address of a block. */
  boolean skippedBlockAddress() {
    return skippedBlockAddress;
  }

  /**
   * The text from the bracket that comes next to its partner, as one word, if that is short. It
   * stays unread.
   */
  @Nullable Word peekBracketed() {
    int depth = 0;
    int hash = 0;
    for (int i = position; i < limit && i < position + MAX_PHRASE; i++) {
      byte c = bytes[i];
      hash = 31 * hash + c;
      if (c == '{' || c == '[' || c == '<') {
        depth++;
      } else if (depth == 0 || c == '"' || c == ';' || c == '/') {
        return null;
      } else if ((c == '}' || c == ']' || c == '>') && --depth == 0) {
        return intern(bytes, position, i + 1, hash);
      }
    }
    return null;
  }

  /** The numbers and commas that come next, as one word, if they end the line. It stays unread. */
  @Nullable Word peekNumbers() {
    int hash = 0;
    int end = position;
    while (end < limit && (isDigit(bytes[end]) || bytes[end] == ',' || bytes[end] == ' ')) {
      hash = 31 * hash + bytes[end++];
    }
    int start = position;
    moveTo(end);
    boolean whole = end > start && isDigit(bytes[end - 1]) && peek() != ',';
    position = start;
    return whole ? intern(bytes, start, end, hash) : null;
  }

  /** The keyword or number that comes next, with any exponent, as one word. It stays unread. */
  @Nullable Word peekLiteral() {
    byte[] text = bytes;
    int end = position;
    int hash = 0;
    while (end < limit && (IN_WORD[text[end] & 0xff] || text[end] == '+')) {
      hash = 31 * hash + text[end++];
    }
    return end == position ? null : intern(text, position, end, hash);
  }

  /** Whether nothing but this word was read since an offset. */
  boolean tookOnly(Word word, int start) {
    int end = position;
    moveTo(start + word.spelling.length);
    boolean only = position == end;
    position = end;
    return only;
  }

  /** Reads a word that was peeked at. */
  void take(Word word) {
    moveTo(position + word.spelling.length);
  }
}
