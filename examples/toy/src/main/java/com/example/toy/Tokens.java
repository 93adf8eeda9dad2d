package com.example.toy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;

/** The words, numbers and signs of a program, one at a time. */
final class Tokens {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?:\\s|#.*)*+([a-zA-Z_]\\w*|\\d+(?:\\.\\d+)?(?:e-?\\d+)?|(?s:.)|$)", Pattern.UNIX_LINES);
  private final Context context;
  private final SourceFile source;
  private final Matcher token;

  Tokens(Context context, SourceFile source) {
    this.context = context;
    this.source = source;
    // One character for each byte, since a location is an offset in bytes.
    token = TOKEN.matcher(new String(source.bytes(), ISO_8859_1));
    token.find(source.start());
  }

  /** The next token, which is empty at the end. */
  String peek() {
    return token.group(1);
  }

  /** Where the next token starts. */
  Location location() {
    return FileLocation.at(context, source, token.start(1));
  }

  String take() {
    String taken = peek();
    token.find(token.end());
    return taken;
  }

  boolean accept(String wanted) {
    boolean found = peek().equals(wanted);
    if (found) {
      take();
    }
    return found;
  }

  void expect(String wanted) {
    if (!accept(wanted)) {
      throw expected("'" + wanted + "'");
    }
  }

  boolean atName() {
    return peek().matches("(?!(def|let|in)$)[a-zA-Z_]\\w*");
  }

  String name() {
    if (!atName()) {
      throw expected("a name");
    }
    return take();
  }

  boolean atNumber() {
    return peek().matches("\\d.*");
  }

  double number() {
    double sign = accept("-") ? -1 : 1;
    if (!atNumber()) {
      throw expected("a number");
    }
    return sign * Double.parseDouble(take());
  }

  /** Items between brackets, with commas. */
  <T> List<T> list(String open, Supplier<T> item, String close) {
    expect(open);
    List<T> items = new ArrayList<>();
    while (!accept(close)) {
      if (!items.isEmpty() && !accept(",")) {
        throw expected("',' or '" + close + "'");
      }
      items.add(item.get());
    }
    return items;
  }

  MlirException expected(String what) {
    return MlirException.at(location(), "expected %s", what);
  }
}
